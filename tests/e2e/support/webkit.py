"""Works a WebKitGTK window, since its WebDriver can neither zoom nor print.

Each line of input is a JSON list of a command and its arguments, and gets one line of JSON in reply.
"""

import base64
import json
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gdk, GLib, Gtk, WebKit2

view = WebKit2.WebView.new_with_context(WebKit2.WebContext.new_ephemeral())
view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
window = Gtk.Window(default_width=1280, default_height=900)
window.add(view)
window.show_all()


def reply(value=None, error=None):
    print(json.dumps({"value": value, "error": error}), flush=True)


def reply_when_loaded():
    def on_load(_view, event):
        if event == WebKit2.LoadEvent.FINISHED:
            view.disconnect(handler)
            reply()

    handler = view.connect("load-changed", on_load)


def visit(address, zoom):
    reply_when_loaded()
    view.set_zoom_level(zoom)
    view.load_uri(address)


def reload():
    reply_when_loaded()
    view.reload()


def run(body):
    def on_result(_view, result):
        try:
            reply(json.loads(view.call_async_javascript_function_finish(result).to_json(0) or "null"))
        except GLib.Error as error:
            reply(error=error.message)

    view.call_async_javascript_function(body, -1, None, None, None, None, on_result)


def screenshot():
    surface = view.get_window()
    window.get_window().invalidate_rect(None, True)
    window.get_window().process_updates(True)
    picture = Gdk.pixbuf_get_from_window(surface, 0, 0, surface.get_width(), surface.get_height())
    reply(base64.b64encode(picture.save_to_bufferv("png", [], [])[1]).decode())


def print_to(path, width, height):
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, GLib.filename_to_uri(path))
    # WebKitGTK writes blank pages when told to turn the paper, so paper on its side is given as a wide size.
    setup.set_paper_size_and_default_margins(Gtk.PaperSize.new_custom("paper", "Paper", width, height, Gtk.Unit.INCH))
    setup.set_bottom_margin(0.56, Gtk.Unit.INCH)  # As GTK has it for Letter.
    operation = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    failures = []
    operation.connect("failed", lambda _operation, error: failures.append(error.message))
    operation.connect("finished", lambda _operation: reply(error=" ".join(failures) or None))
    view.printing = operation
    operation.print_()


def on_input(_source, _condition):
    line = sys.stdin.readline()
    if line:
        command, *arguments = json.loads(line)
        {"visit": visit, "reload": reload, "run": run, "screenshot": screenshot, "print": print_to}[command](*arguments)
    else:
        Gtk.main_quit()
    return bool(line)


GLib.io_add_watch(sys.stdin.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_input)
Gtk.main()
