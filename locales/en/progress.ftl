### Stored progress, and the file that moves it.

progress-not-saving = Progress is not being saved: this browser’s storage is blocked or full.
progress-newer = Progress is not being saved: what is stored is from a newer version, and is kept as it is.
progress-set-aside = The stored progress was damaged. It is kept aside, and can be downloaded from Train.

## Why a file was not imported

progress-too-large = The file is over the limit of 256 KiB. Nothing has changed.
progress-not-ours = This is not a progress file of this app. Nothing has changed.
progress-newer-file = The file is from a newer version of the app (format { $version }). Nothing has changed.
progress-damaged-file = The file is damaged or cut short. Nothing has changed.
progress-impossible = The file is damaged: it holds impossible numbers, such as more wins than rounds. Nothing has changed.
