lab-tabs = Parte de Explora
lab-tab-sandbox = Taller
lab-tab-bases = Bases
lab-tab-checkerboard = Damero
lab-tab-sources = Fuentes
lab-parts = Parte del laboratorio
lab-part-game = Partida
lab-part-symmetry = Simetría
lab-part-losses = Derrotas
lab-part-estimate = 1 de 41
lab-unfit-board = El tablero es de { $size }, y el laboratorio admite 4×4 y 8×8.

## A game

lab-game-title = ¿Qué lado va arriba?
lab-premise = Un damero no tiene números, y el adivino puede llegar por el lado opuesto. La pareja necesita una regla para orientarlo.
lab-rule = Regla
lab-rule-halves = Mitades
lab-rule-mismatch = Primera diferencia
lab-rule-dominoes = Dominós
lab-about-halves = Con un número par de caras, busca la primera máscara con distinta cantidad de caras dentro y fuera. Orienta el tablero para que haya más fuera.
lab-about-mismatch = Con un número par de caras, busca la primera moneda distinta de su opuesta. Orienta el tablero para que la cara quede en la mitad de arriba.
lab-about-dominoes = Con un número par de caras, agrupa las casillas en dominós. Busca el primero que sea par y su opuesto impar, o al revés. Deja el impar en la mitad de arriba. Si el valor es impar, invierte sus otros bits.
lab-new-board = Otro tablero
lab-show-loss = Ver una derrota
lab-numbers = Mostrar los números
lab-edit = Preparar una partida
lab-key-tool = Pulsar mueve la llave
lab-clear = Todo cruces
lab-won =
    { $flips ->
        [one] **Victoria.** El <flip>volteo marcado lleva a la <key>llave desde ambos lados.
       *[other] **Victoria.** Cada <flip>volteo marcado lleva a la <key>llave desde ambos lados.
    }
lab-won-by =
    { $count ->
        [one] **Victoria.** El <flip>volteo { $flips } lleva a la <key>llave, en la { $key }, desde ambos lados.
       *[other] **Victoria.** Los <flip>volteos { $flips } llevan a la <key>llave, en la { $key }, desde ambos lados.
    }
lab-lost = **Derrota.** Solo { $flips } <wrong>volteos podrían llevar a la <key>llave, y cada uno falla desde un lado o desde ambos.
lab-lost-by = **Derrota.** Solo los <wrong>volteos { $flips } podrían llevar a la <key>llave, en la { $key }, y cada uno falla desde un lado o desde ambos.
lab-tries = Volteo que probar
lab-nth-flip =
    { $nth ->
        [1] Primer volteo
        [2] Segundo volteo
       *[other] Tercer volteo
    }
lab-flip = Volteo { $square }

## What the guesser makes of it

lab-after-flip = Tras el <flipped>volteo, el adivino va al <pointer>puntero.
lab-near-side = Desde el lado del volteador
lab-far-side = Desde el lado opuesto
lab-finds = Encuentra la llave
lab-misses = No la encuentra
lab-clue-odd = El número de caras es impar, así que desde ambos lados señala la misma moneda.
lab-clue-tie = Nada distingue los lados, así que lo lee tal como está.
lab-clue-mask =
    { $inside ->
        [one] La máscara tiene 1 cara dentro y { $outside } fuera.
       *[other] La máscara tiene { $inside } caras dentro y { $outside } fuera.
    }
lab-clue-numbered-mask =
    { $inside ->
        [one] La máscara { $bit } tiene 1 cara dentro y { $outside } fuera.
       *[other] La máscara { $bit } tiene { $inside } caras dentro y { $outside } fuera.
    }
lab-clue-dominoes-match = Todos los dominós coinciden, así que usa Primera diferencia.
lab-clue-pair =
    { $turns ->
        [yes] De las dos monedas resaltadas, la cara está abajo.
       *[no] De las dos monedas resaltadas, la cara está arriba.
    }
lab-clue-domino =
    { $turns ->
        [yes] De los dos dominós resaltados, el impar está abajo.
       *[no] De los dos dominós resaltados, el impar está arriba.
    }
lab-holds =
    { $turns ->
        [yes] Por eso gira el tablero.
       *[no] Por eso lo lee tal como está.
    }
lab-reads = Su valor es { $value }.
lab-inverts = Su valor es { $value }, que invertido da { $inverted }.
lab-lands = En este dibujo es la casilla { $square }, y la llave está en la { $key }.

## Symmetry

lab-symmetry-title = Ninguna regla gana siempre
lab-half-turn = Medio giro
lab-quarter-turn = Cuarto de giro
lab-mirrors = Espejos
lab-symmetry-why = Este tablero se ve igual desde ambos lados. El adivino ve la misma imagen, así que el <pointer>puntero cae en el mismo lugar. Sobre la mesa son dos monedas distintas. La del lado opuesto está entre corchetes.
lab-half-turn-remark = Aquí medio giro no cambia nada. Con las máscaras de siempre, un tablero así apunta a la esquina de arriba a la izquierda o a la de abajo a la derecha.
lab-quarter-turn-remark = Aquí ni un cuarto de giro cambia nada. Con las máscaras de siempre, un tablero así apunta siempre a la esquina de arriba a la izquierda.
lab-mirrors-remark = Aquí la izquierda refleja la derecha, y lo de arriba, lo de abajo. Con las máscaras de siempre, un tablero así apunta siempre a la esquina de arriba a la izquierda.
lab-lopsided = Probar máscaras asimétricas
lab-lopsided-remark = Las máscaras asimétricas pueden mover el puntero, pero lo mueven igual en los dos dibujos. El adivino pone las máscaras desde donde está, así que ninguna [base](#/explore/bases) distingue los lados.
lab-bound = Ninguna partida ganada puede acabar en un tablero así. Por eso toda regla pierde al menos 1 partida de cada 4{ number-group }294{ number-group }967{ number-group }296.

## Losses

lab-losses-title = ¿Con qué frecuencia pierde cada regla?
lab-games = Partidas
lab-length-small = Todas las de 4×4
lab-length-million = 1 millón
lab-length-ten-million = 10 millones
lab-length-hundred-million = 100 millones
lab-length-billion = Mil millones
lab-start = Empezar
lab-pause = Pausar
lab-resume = Seguir
lab-reset = Reiniciar
lab-ready = Sin empezar.
lab-running = En marcha.
lab-paused = En pausa.
lab-finished = Terminado.
lab-played = Jugadas: { $games } de { $target }
lab-lost-column = Derrotas
lab-rate-column = Frecuencia
lab-one-in = 1 de { $games }
lab-between = probable: { $low } a { $high }
lab-open = Abrir una
lab-open-name = Abrir una partida que perdió { $rule }
lab-about-exact = Se juega cada tablero con cada llave, así que las cifras finales son exactas.
lab-about-random = Las tres reglas juegan las mismas partidas al azar en 8×8, aquí y ahora. Cada rango es un intervalo del 95{ "\u202F" }%.
lab-details = Semilla y velocidad
lab-seed = Semilla
lab-bad-seed = { $cause } La semilla sigue siendo { $seed }.
lab-speed = { $rule }, en millones de partidas por segundo:
lab-chart = Derrotas, según se juegan más partidas
lab-chart-bound = Ninguna regla acaba por debajo
lab-chart-published = Estimación publicada para Mitades

## 1 in 41

lab-estimate-title = Por qué 1 de 4{ number-group }096 es en realidad 1 de 41
lab-estimate-published = Mitades se publicó con una estimación de 1 derrota de cada 4{ number-group }096. Eso solo cuenta los tableros simétricos. Pero casi ninguna derrota es simétrica.
lab-estimate-example = Aquí dos <flip>volteos podrían llevar a la <key>llave: uno si el adivino va a girar el tablero, y otro si no. Pero el adivino se guía por las caras dentro y fuera de esta máscara, y un volteo cambia esa cantidad. Cada uno de los dos le hace orientar el tablero al revés de lo que ese volteo necesita.
lab-example-name = Una partida que Mitades pierde
lab-open-example = Abrir esta partida
lab-census-games = **{ $games } partidas al azar**, recién jugadas. Derrotas que prevé la estimación: { $predicted }.
lab-census-close = **{ $close } son ajustadas**, 1 de cada { $one_in }: la mitad de arriba y la de abajo difieren en una cara, y un volteo puede inclinar la balanza.
lab-census-lost = **{ $lost } se pierden**: 1 de cada { $one_in } ajustadas, y 1 de cada { $overall } en total. Derrotas en las que el adivino no puede decidir: { $tied }.
lab-estimate-cure = Dominós casi siempre lo arregla. Sus dos volteos están en un mismo dominó, así que con ambos el adivino orienta igual el tablero.

## Bases

lab-bases-title = Una galería de bases
lab-bases-lead = Una **base** son seis máscaras que dan a cada casilla un código propio. Cualquier base gana, si la usan los dos prisioneros. Pulsa una para probarla en el taller.
lab-symmetric-bases = Simétricas
    .note = Medio giro deja cada máscara igual, o intercambia lo de dentro y lo de fuera. Así, un tablero con un número impar de caras señala la misma moneda desde ambos lados.
lab-lopsided-bases = Asimétricas
    .note = Medio giro da máscaras nuevas, así que un tablero con un número impar de caras también puede señalar dos monedas. Y tampoco [pueden salvar un tablero simétrico](#/explore/checkerboard?part=symmetry).
lab-quadrant = Cuadrante
    .note = Las máscaras de siempre. El código de una casilla es su número.
lab-spectrum = Espectro
    .note = Los signos de tres cosenos, a lo ancho y a lo alto.
lab-tartan = Tartán
    .note = Tres máscaras de franjas y tres de cuadros.
lab-zigzag = Zigzag
    .note = Los códigos van y vienen por las diagonales.
lab-spiral = Espiral
    .note = Los códigos se enrollan desde la esquina.
lab-shifted = Desplazada
    .note = El orden de siempre, pero tres casillas más allá.
lab-swapped = Un intercambio
    .note = Los códigos de siempre, con dos casillas intercambiadas.
lab-shuffled = Mezclada
    .note = Los códigos se reparten al azar.
lab-waves = De los cosenos a las franjas
    .how = Dibuja un coseno a lo ancho del tablero y conserva solo su signo en cada columna. Sombrea las columnas cuyo signo difiere del de la última. Esas franjas son una máscara de la base Espectro.
    .note = Un JPEG forma cada bloque de 8×8 de una imagen con estos mismos cosenos y cinco más. Esta base es nuestra reconstrucción a partir de lo que ermouth describe con palabras.
lab-wave =
    { $halves ->
        [1] **Media onda**
        [2] **Una onda**
       *[other] **Dos ondas**
    }: máscara { $across }. Dibujada de arriba abajo, la curva da la máscara { $down }.

## Sources

lab-sources-title = De dónde vienen las ideas
# One link a line. A line may not start with a bare bracket.
lab-smolens = Smolens
    .work = «[The (Almost) Impossible Chessboard Problem](http://thesmolens.com/chessboard/solution)», thesmolens.com
    .ideas =
        { "[" }El valor de cada posición](#/learn/binary)
        { "[" }Las seis máscaras](#/learn/questions)
        { "[" }Jugar y Buscar llave](#/play/flipper)
lab-egan = Greg Egan
    .work = «[The Tell-Tale Board](https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html)», 2020
    .ideas =
        { "[" }Filas y columnas](#/learn/in-your-head)
        { "[" }Los siete tríos](#/train/triples)
        { "[" }El truco de magia](#/play/trick/assistant)
        { "[" }El álgebra que hay detrás](#/learn/other-plans/field)
lab-ermouth = ermouth
    .work = «[Impossible chessboard puzzle](https://cloudwall.me/etc/impossible-chessboard-puzzle)», 2021
    .ideas =
        { "[" }Las bases y los cosenos](#/explore/bases)
        { "[" }Girar el tablero](#/learn/other-plans/turn)
        { "[" }La regla Mitades](#/explore/checkerboard)
        { "[" }Tableros simétricos](#/explore/checkerboard?part=symmetry)
        { "[" }Con qué frecuencia pierde Mitades](#/explore/checkerboard?part=estimate)
lab-videos = 3Blue1Brown
    .work = Un [video sobre el acertijo](https://www.youtube.com/watch?v=wTJI_WuZSwE), hecho junto al de [Stand-up Maths](https://www.youtube.com/watch?v=as7Gkm7Y7h4)
    .ideas =
        { "[" }Colorear un cubo](#/learn/why-64/cube)
        { "[" }Qué tamaños funcionan](#/learn/why-64/sizes)
lab-in-this-app = En esta aplicación:
lab-own-work = Las reglas Primera diferencia y Dominós, y la demostración de con qué frecuencia debe perder cualquier regla, se desarrollaron para este proyecto.
lab-numbering = Si tus números son otros
    .why = Otras versiones numeran de otra forma. Eso cambia los números, y puede cambiar la moneda que se voltea. El método nunca cambia: el volteo es valor XOR llave. Basta con que la pareja se ponga de acuerdo.
    .board = Una partida, con la numeración de esta aplicación
    .column = Numeración
    .note = Cada línea resuelve esta misma partida con sus propios números. Si cuentas filas y columnas desde 1, resta 1 a cada una antes de empezar.
lab-numbering-usual = La de aquí
lab-numbering-even = Una cantidad par da 1
lab-numbering-far = Desde la esquina opuesta
lab-numbering-transposed = Filas en lugar de columnas
