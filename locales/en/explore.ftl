### The sandbox, and saving files.

## Files

file-sent = Look for { $name } in your downloads.
file-from-frame = Look for { $name } in your downloads. If nothing came, the page around this app forbids downloads: open the app in a tab of its own.
file-failed = This browser would not make the file.
