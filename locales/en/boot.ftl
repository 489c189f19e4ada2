### What is said before the app runs, or after it has stopped. The release copies these into each page, for the loader.

boot-title = Impossible Chessboard
boot-description = One coin is turned, and the key is found. Play the puzzle, and learn binary and XOR by seeing them.
boot-preview = A chessboard of coins, with coloured stripes and lamps on its frame

boot-loading = Loading…
boot-slow = This is taking a long time. Check the connection, then wait or reload.
boot-reload = Reload
boot-restart = Start a new round

## Why the app does not run

boot-no-script = This app needs JavaScript. Switch it on for this site, and reload the page.
boot-read-only = JavaScript is off. You can read this page, but its figures cannot be pressed, and the rest of the site needs it.
boot-blocked = The app cannot start, because its script was blocked. If this is your site, its Content-Security-Policy must allow inline scripts and WebAssembly.
boot-policy = This site’s Content-Security-Policy stops the app. If the site is yours, let it load its own files, and add 'wasm-unsafe-eval' to script-src.
boot-no-wasm = This app needs WebAssembly, which this browser lacks or has switched off. Switch it on, or use a recent Firefox, Chrome, Edge or Safari.
boot-old-browser = This browser cannot read the app. It needs Safari 16.4, Chrome 100, Firefox 100 or later.
boot-frame = The frame round this page stops the app from loading. Open it in a tab of its own. If the frame is yours, add allow-same-origin to its sandbox.
boot-disk = This page cannot run when opened from a disk. Put its folder on a web server, or open the single file impossible-chessboard.html instead.
boot-missing = A file of the app is missing or damaged. If this is your site, make sure that all its files were copied, the .wasm files too.
boot-connection = The app could not be loaded. Check the connection and reload.
boot-crash = Something went wrong, and the app has stopped. Reload the page to go on. Your saved progress is safe.
