boot-title = El tablero imposible
boot-description = Se voltea una moneda y aparece la llave. Juega al acertijo y aprende binario y XOR viéndolos en acción.
boot-preview = Un tablero de monedas, con franjas de colores y luces en el marco

boot-loading = Cargando…
boot-slow = Está tardando mucho. Revisa la conexión y espera, o recarga la página.
boot-reload = Recargar
boot-restart = Empezar otra ronda

## Why the app does not run

boot-no-script = Esta aplicación necesita JavaScript. Actívalo para este sitio y recarga la página.
boot-read-only = JavaScript está desactivado. Puedes leer esta página, pero sus figuras no se pueden pulsar, y el resto del sitio lo necesita.
boot-blocked = La aplicación no puede arrancar porque se bloqueó su script. Si el sitio es tuyo, su Content-Security-Policy debe permitir scripts en línea y WebAssembly.
boot-policy = La Content-Security-Policy de este sitio detiene la aplicación. Si el sitio es tuyo, deja que cargue sus propios archivos y añade 'wasm-unsafe-eval' a script-src.
boot-no-wasm = Esta aplicación necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Actívalo, o usa una versión reciente de Firefox, Chrome, Edge o Safari.
boot-old-browser = Este navegador no puede leer la aplicación. Hace falta Safari 16.4, Chrome 100, Firefox 100 o posterior.
boot-frame = El marco que rodea esta página impide cargar la aplicación. Ábrela en su propia pestaña. Si el marco es tuyo, añade allow-same-origin a su sandbox.
boot-disk = Esta página no funciona si se abre desde un disco. Pon su carpeta en un servidor web, o abre el archivo único impossible-chessboard.html.
boot-missing = Un archivo de la aplicación falta o está dañado. Si este sitio es tuyo, comprueba que se copiaron todos sus archivos, también los .wasm.
boot-connection = No se pudo cargar la aplicación. Revisa la conexión y recarga la página.
boot-crash = Algo falló y la aplicación se detuvo. Recarga la página para seguir. Tu progreso guardado está a salvo.
