### Stored progress, and the file that moves it.

## Why a file was not imported

progress-too-large = The file is over the limit of 256 KiB. Nothing has changed.
progress-not-ours = This is not a progress file of this app. Nothing has changed.
progress-newer-file = The file is from a newer version of the app (format { $version }). Nothing has changed.
progress-damaged-file = The file is damaged or cut short. Nothing has changed.
progress-impossible = The file is damaged: it holds impossible numbers, such as more wins than rounds. Nothing has changed.
progress-unread = The file could not be read. Nothing has changed.

## Export, import and reset

progress-heading = Your progress
progress-where = It is kept only in this browser. Safari deletes it after seven days without a visit, unless this app is on your Home Screen. Export it to keep a copy, or to move it.
progress-export = Export
progress-import = Import
progress-reset = Reset
progress-download-kept = Download the data kept aside
progress-ask-import = Replace all your progress with this file? That cannot be undone.
progress-ask-reset = Clear all your progress? That cannot be undone.
progress-ask-reset-kept = Clear all your progress, and the copies that were kept aside? That cannot be undone.
progress-export-first = Export first
progress-replace = Replace my progress
progress-clear = Clear my progress
progress-cancelled = Nothing has changed.
progress-imported = Progress imported.
progress-imported-unsaved = The file is in use for this visit only. It could not be saved, because this browser’s storage is blocked or full.
progress-cleared = Progress cleared.
progress-cleared-unsaved = Progress is cleared for this visit only. This browser would not let what is stored be changed.
storage-not-saving =
    { $what ->
        [homework] This browser is not saving your work. Keep this page open until you have your code.
        [results] This browser is not saving the results. Export what you need before you close the page.
       *[progress] Progress is not being saved: this browser’s storage is blocked or full.
    }
storage-newer =
    { $what ->
        [homework] Your work is not being saved: what is stored is from a newer version. Reload the page.
        [results] Results are not being saved: what is stored is from a newer version, and is kept as it is.
       *[progress] Progress is not being saved: what is stored is from a newer version, and is kept as it is.
    }
storage-set-aside =
    { $what ->
        [homework] Stored homework was damaged, and is kept aside.
        [results] Stored results were damaged, and are kept aside.
       *[progress] The stored progress was damaged. It is kept aside, and can be downloaded from Train.
    } { $is_rest_here ->
        [yes] What could be read is here.
       *[no] None of it could be read.
    }
