
## Why a file was not imported

progress-too-large = El archivo supera el límite de 256 KiB. No cambió nada.
progress-not-ours = Este no es un archivo de progreso de esta aplicación. No cambió nada.
progress-newer-file = El archivo es de una versión más nueva de la aplicación (formato { $version }). No cambió nada.
progress-damaged-file = El archivo está dañado o incompleto. No cambió nada.
progress-impossible = El archivo está dañado: tiene números imposibles, como más victorias que rondas. No cambió nada.
progress-unread = No se pudo leer el archivo. No cambió nada.

## Export, import and reset

progress-heading = Tu progreso
progress-where = Solo se guarda en este navegador. Safari lo borra tras siete días sin visitas, salvo que la aplicación esté en tu pantalla de inicio. Expórtalo para tener una copia o llevarlo a otro lugar.
progress-export = Exportar
progress-import = Importar
progress-reset = Borrar
progress-download-kept = Descargar los datos apartados
progress-ask-import = ¿Reemplazar todo tu progreso por este archivo? No se puede deshacer.
progress-ask-reset = ¿Borrar todo tu progreso? No se puede deshacer.
progress-ask-reset-kept = ¿Borrar todo tu progreso y las copias apartadas? No se puede deshacer.
progress-export-first = Exportar antes
progress-replace = Reemplazar mi progreso
progress-clear = Borrar mi progreso
progress-cancelled = No cambió nada.
progress-imported = Progreso importado.
progress-imported-unsaved = El archivo se usa solo en esta visita. No se pudo guardar, porque el almacenamiento de este navegador está bloqueado o lleno.
progress-cleared = Progreso borrado.
progress-cleared-unsaved = El progreso se borró solo para esta visita. Este navegador no dejó cambiar lo guardado.
storage-not-saving =
    { $what ->
        [homework] Este navegador no guarda tu trabajo. Deja la página abierta hasta que tengas tu código.
        [results] Este navegador no guarda los resultados. Exporta lo que necesites antes de cerrar la página.
       *[progress] El progreso no se guarda: el almacenamiento de este navegador está bloqueado o lleno.
    }
storage-newer =
    { $what ->
        [homework] Tu trabajo no se guarda: lo guardado es de una versión más nueva. Recarga la página.
        [results] Los resultados no se guardan: lo guardado es de una versión más nueva, y se deja como está.
       *[progress] El progreso no se guarda: lo guardado es de una versión más nueva, y se deja como está.
    }
storage-set-aside =
    { $what ->
        [homework] Las tareas guardadas estaban dañadas, y se han apartado.
        [results] Los resultados guardados estaban dañados, y se han apartado.
       *[progress] El progreso guardado estaba dañado. Se ha apartado, y se puede descargar desde Entrena.
    } { $is_rest_here ->
        [yes] Aquí está lo que se pudo leer.
       *[no] No se pudo leer nada.
    }
