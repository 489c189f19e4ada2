### Words that every page shares. locales/README.md explains the markup.

site-name = Impossible Chessboard
page-title = { $page } · { site-name }
sections = Pages
section-play = Play
section-learn = Learn
section-explore = Explore
section-train = Train
section-teach = Teach
language = Language
language-failed = That language could not be downloaded. Check the connection, and choose it again.
page-failed = This page could not be downloaded. Check the connection, and try again.
page-slow = This page is taking long to come.
page-outdated = The site has been updated, and this page needs the new version.
page-try-again = Try again

## Numbers and lists

as-given = { $text }
number-group = ,
number-point = .
list-none = none
list-and = and

## Settings

help = Level of help
help-show = Show me
help-lamps = With lamps
help-guide = Guide me
help-none = On my own
reading = Read by
reading-masks = Masks
reading-lines = Rows and columns
look = Use
look-coins = Coins
look-pieces = Pieces
look-table = Real table
size = Size

## Controls

back = Back
next = Next
check = Check
dismiss = Dismiss
cancel = Cancel
undo = Undo
looks-binary = That looks like binary. Give it as an everyday number.
your-answer = Your answer
copied = Copied.
copy-blocked = The clipboard is blocked here. Select this text and copy it yourself.
copy-text = Text to copy
copy-embed = Copy embed code
share = Share
copy-link = Copy link
link-local = This link names a place on this computer, so it will not open on other devices. Put the app on a website to share it.
print = Print
print-refused = The page around this one does not allow printing. Open the app in a tab of its own, and print there.
step-of = Step { $step } of { $steps }

## Bad links and bad input

link-no-such-page = There is no page called “{ $name }” here.
link-bad-part = The “{ $name }” in this link cannot be used. { $cause }
cause-not-one-of = “{ $given }” is not one of { $options }.
cause-not-in-range = “{ $given }” is not a whole number from { $low } to { $high }.
cause-no-number = Type a number first.
cause-code-length =
    { $digits ->
        [one] It has 1 digit,
       *[other] It has { $digits } digits,
    } and a board code has 1, 4, 16 or 64.
cause-code-digit = “{ $symbol }” is not one of the digits 0 to 9 and a to f.
