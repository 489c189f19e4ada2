play-ways = Modo de juego
play-warden = Guardián
play-two = En pareja
play-trick = Magia
play-amaze = Asombrar
role-flipper = Volteador
role-guesser = Adivino
role-assistant = Ayudante
role-magician = Mago

play-deal = Jugar
play-hint = Pista
play-done = Listo
play-try-again = Reintentar
play-options = Opciones

## The welcome

welcome-title = El tablero imposible
welcome-story = Un **guardián** esconde una llave bajo una de 64 monedas. Un preso, el **volteador**, ve dónde y debe voltear una sola. El otro, el **adivino**, solo ve las monedas. Con el plan correcto, siempre la hallan.
welcome-hide = Eres el guardián. Pulsa una moneda para esconder la llave.

## One player

solo-tally =
    { $unhelped ->
        [0] Ganadas: { $won } de { $played }
       *[other] Ganadas: { $won } de { $played }, { $unhelped } sin ayuda
    }
solo-helped = Esta victoria cuenta como con ayuda: ya se había mostrado parte del cálculo de este tablero.
solo-scored-before = Este tablero ya puntuó, así que no cuenta otra vez.
solo-offer-smaller = Prueba en { $size }
solo-offer-larger = Pasa a { $size }
solo-offer-more-help = Prueba con más ayuda
solo-offer-lamps = Ahora búscala tú, con luces
solo-offer-guided = Prueba con menos ayuda
solo-offer-alone = Prueba sin ayuda
play-continue = **Continuar**: { $title }

## The warden's turn

setup-hide = Esconde la llave donde quieras.
setup-hide-advice = Pulsa una casilla para poner la <key>llave bajo su moneda.
setup-turn = Ahora voltea monedas.
setup-turn-advice = Todas las que quieras. Pónselo difícil.
setup-paint-advice = Arrastra sobre las monedas. Todas quedan del mismo lado que la primera.
setup-tool = Herramienta
setup-tool-coins = Voltear
setup-tool-paint = Pintar
setup-tool-key = Mover la llave
setup-mix = Mezclar
setup-key-first = Primero esconde la llave: pulsa su casilla.
setup-key-is-under = La llave está en la casilla { $key }.
setup-turned =
    { $heads ->
        [yes] La casilla { $square } ahora muestra cara.
       *[no] La casilla { $square } ahora muestra cruz.
    }
setup-mixed = Las monedas están mezcladas.

## The warden's game

warden-flipped = El volteador voltea una moneda y se va.
warden-no-signs = La marca de la <flipped>moneda volteada solo la ves tú. No pueden hablar ni dejar ninguna señal.
warden-send-in = Que entre el adivino
warden-looking = El adivino mira las monedas…
warden-left =
    { $squares ->
        [one] Queda una casilla.
       *[other] Quedan { $squares } casillas…
    }
warden-skip = Saltar
warden-here = «Aquí».
warden-found = El adivino solo vio las monedas, y fue derecho a tu llave.
warden-score = **Prisioneros { $prisoners }, guardián { $warden }.**
warden-luck =
    { $is_less ->
        [yes] Solo por azar, eso pasaría menos de 1 vez de cada { $odds }.
       *[no] Solo por azar, eso pasaría 1 vez de cada { $odds }.
    }
warden-how = ¿Cómo?

## Two players

duel-rules = El volteador puede mirar. El adivino, no.
duel-flip-first = Primero voltea una moneda.
duel-work-it-out = Calcula en las celdas, voltea una moneda y pulsa **Listo**.
duel-choose-first = Primero elige una casilla.
duel-copy = Copiar enlace del adivino
duel-pass = Pasa el dispositivo al adivino.
duel-covered = Desde aquí, la llave y el volteo quedan ocultos.
duel-no-peeking = No vale mirar.
duel-uncover = Soy el adivino
duel-where = Adivino, ¿dónde está la llave?
duel-both-right = Victoria. Los dos acertaron.
duel-guesser-wrong = Derrota. Falló el adivino.
duel-flipper-wrong = Derrota. Falló el volteador.
duel-lucky = Victoria por suerte. Fallaron los dos.
duel-both-wrong = Derrota. Fallaron los dos.
duel-squares = La llave estaba en la casilla { $key }. El volteador <flipped>volteó la { $flip } y el adivino eligió la { $guess }.
duel-flipper-mistake = **Volteador:**
duel-guesser-mistake = **Adivino:**

## The app performs the trick

amaze-arrange = Coloca el tablero como quieras.
amaze-arrange-advice = Pulsa casillas para cambiarlas. Ponlo difícil.
amaze-mix = Al azar
amaze-clear = Vaciar
amaze-change = Ahora cambia una casilla en secreto.
amaze-assisted = Mi ayudante <flipped>cambió la casilla { $square }. El mago está fuera de la sala.
amaze-named =
    { $square ->
        [0] Cambiaste la casilla 0, o ninguna.
       *[other] Cambiaste la casilla { $square }.
    }
amaze-saw-only = El mago solo vio el tablero tal como está ahora.
amaze-again = Otra vez
amaze-about = La aplicación hace de ayudante y de mago. [Aprende el truco](#/learn/party-trick) para hacerlo con un amigo.
