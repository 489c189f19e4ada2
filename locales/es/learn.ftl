## The index

learn-title = De «imposible» a tu propia solución
learn-start = Empezar: { $lesson }
learn-continue = Seguir: { $lesson }
learn-play = Jugar sin ayuda
learn-fresh = Solo necesitas saber qué es par e impar. El camino principal dura unos { $minutes } minutos.
learn-article = ¿Prefieres leerlo en una sola página?
learn-under-way =
    { $finished ->
        [0] Ya empezaste.
        [one] Llevas una lección.
       *[other] Llevas { $finished } lecciones.
    } Quedan unos { $minutes } minutos.
learn-path-done = Terminaste el camino principal. Cada lección tiene estrellas que ganar, en Ponte a prueba.
learn-further = Para ir más lejos
learn-minutes =
    { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minutos
    }
learn-is-next = Siguiente
learn-finished = Terminada
learn-stars =
    { $stars ->
        [one] 1 estrella de 3
       *[other] { $stars } estrellas de 3
    }
learn-foot = ¿Vas a enseñar esto? Mira [el plan para una clase](#/teach). Las ideas vienen de [estas fuentes](#/explore/sources).

## A step

learn-step-title = { $step } · { $lesson }
learn-skip = Saltar
learn-next-lesson = Siguiente lección
learn-finish = Terminar
learn-another = Otro más
learn-put-back = Deshacer
learn-two-numbers = Prueba los tuyos en [Dos números](#/teach/bits).
learn-free-dots = Puntos a la vista: **{ $sum }**
learn-free-heads =
    { $parity ->
        [odd] Caras debajo: **{ $heads }, impar**.
       *[even] Caras debajo: **{ $heads }, par**.
    }
learn-show-answer = Ver la respuesta
learn-unreadable = Escribe un número entero de 0 a { $high }, solo con dígitos.
learn-more = Más en esta lección
learn-extra = { $step } (extra)
learn-copy-link = Copiar el enlace a este problema

## Stars

learn-star-title = Problema { $number } de 3
learn-star-rule = Si aciertas al primer intento, ganas una estrella.
learn-star-lost = Este es para practicar.
learn-right = Bien.
learn-missed = Esta vez no.
learn-next-problem = Siguiente problema
learn-try-new = Probar otro
learn-again = Repetir
learn-choose-first = Primero pulsa una casilla.
learn-counted = Las caras ya están contadas. Rellena las filas, voltea una moneda y pulsa **Buscar llave**.
learn-solved = **Lo lograste.** Resolviste el tablero imposible, y ningún guardián puede vencerte.
learn-play-at = Jugar en { $size }
learn-earned =
    { $stars ->
        [0] Aún sin estrellas. Repite con problemas nuevos.
        [one] Ganaste 1 estrella. Se guarda tu mejor resultado.
        [3] Ganaste las 3 estrellas.
       *[other] Ganaste { $stars } estrellas. Se guarda tu mejor resultado.
    }

## Figures

learn-row-covers = Cubre
learn-row-answer = Respuesta
learn-row-head = Cara
learn-card = Tarjeta de { $bit }
learn-cards = Tarjetas con puntos. Las que se ven valen { $cards }.
learn-cancelling = Dos filas de tarjetas, que forman { $one } y { $other }.
learn-tens = Centenas: { $hundreds }. Decenas: { $tens }. Unidades: { $ones }.
learn-plan-choice =
    { $is_right ->
        [yes] { $coins } señala la casilla derecha
       *[no] { $coins } señala la casilla izquierda
    }
learn-plan-means =
    { $is_right ->
        [yes] dice derecha
       *[no] dice izquierda
    }
learn-plan-open = dice ?
learn-at-fault = El tablero tachado es { $coins }.
learn-corner = { $coins }: { $colour }
learn-corner-blank = { $coins }: sin color
learn-cube = Tableros como vértices, unidos cuando están a un volteo de distancia.
learn-fano = Siete números, unidos en líneas de tres: (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7) y (3, 5, 6).
learn-shares = { $boards } tableros, para repartir entre los colores.
learn-gave = Respondiste { $given }.
learn-enter-first = Aún no hay nada. Da tu respuesta y pulsa **Comprobar**.
