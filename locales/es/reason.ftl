### Por qué basta un volteo: las luces, sus interruptores y las pantallas de «¿Cómo?».

lamp-count =
    { $look ->
        [pieces]
            { $heads ->
                [one] La máscara { $hue } tiene 1 pieza:
               *[other] La máscara { $hue } tiene { $heads } piezas:
            }
       *[other]
            { $heads ->
                [one] La máscara { $hue } tiene 1 cara:
               *[other] La máscara { $hue } tiene { $heads } caras:
            }
    } { $parity ->
        [odd] impar, y su luz se enciende.
       *[even] par, y su luz se apaga.
    }
lamp-is-wrong = La luz { $hue } no es como pide la <key>llave.

switches-turn = Voltear esa
switches-put-back = Devolverla
switches-aim = Marca Cambiar en cada luz que falla.
switches-left =
    { $changes ->
        [0] <flip>Una moneda no tiene ningún color.
       *[other] <flip>Una moneda tiene justo esos colores.
    }
switches-changed =
    { $changes ->
        [0] Esa <flipped>moneda no cambió ninguna luz.
        [one] Esa <flipped>moneda cambió solo esa luz.
       *[other] Esa <flipped>moneda cambió solo esas { $changes } luces.
    }
switches-lands = Esa <flipped>moneda llevó el <pointer>puntero a la <key>llave.

## ¿Cómo?

reason-two =
    .title = Las monedas señalan.
    .idea = Los presos acuerdan una franja azul. Su **luz** se enciende si la franja tiene un número impar de caras. Encendida indica la casilla derecha, y apagada, la izquierda, como muestra el **<pointer>puntero**.
    .task = Voltea una moneda para señalar la <key>llave.
    .done = Todo volteo en una franja cambia par e impar.
reason-four =
    .title = Una moneda, dos luces.
    .idea = Cada casilla lleva los colores de sus franjas. El <pointer>puntero va siempre a la que tiene justo los encendidos. La de la <key>llave pide rosa sí, y azul no.
    .task = Voltea la moneda que cambia las dos luces.
    .done = Una moneda cambia las luces de sus colores.
reason-stay =
    .title = No falla ninguna luz.
    .idea = El <pointer>puntero ya está en la <key>llave, pero hay que voltear.
    .task = Voltea la moneda que no cambia nada.
    .done = Esa esquina no tiene color.
reason-guess =
    .title = Sé el adivino.
    .idea = Las casillas de un color son su **máscara**. Impar enciende su luz.
reason-guess-count = Cuenta las caras de la máscara { $hue }. ¿Par o impar?
reason-guess-press = Pulsa la casilla con los colores encendidos, y ninguno más.
reason-guess-missed =
    { $is_on ->
        [yes] La luz { $hue } está encendida, y esa casilla no tiene su color.
       *[no] La luz { $hue } está apagada, y esa casilla tiene su color.
    }
reason-guess-found = La hallaste solo con las monedas.
reason-flip =
    .title = Sé el volteador.
    .idea = Una luz falla si no coincide con los colores de la <key>llave.
    .task = Marca Cambiar en las que fallan. En el tablero quedan una fila y una columna: voltea donde se cruzan.
    .done = Sus colores eran justo los que fallaban.
reason-yours =
    .title = Tu propio tablero.
    .idea = Las filas tienen todas las mezclas de los colores de la izquierda, y las columnas, las de arriba.
    .task = Voltea la moneda con los colores que fallan.
    .done = Fallen las luces que fallen, hay exactamente una moneda con justo esos colores. **Por eso siempre basta un volteo.**
reason-again = Una moneda cambia las luces de sus colores. Prueba con otra.
reason-now-you-try = Ahora tú

## Una ronda con luces

lamps-task =
    { $role ->
        [flipper] Señala la llave con un volteo.
        [assistant] Cambia una casilla para apagar todas las luces.
        [guesser] Tu amigo ya volteó. Halla la llave.
       *[magician] ¿Qué casilla cambió el invitado?
    }
lamps-advice =
    { $role ->
        [flipper] ¿Qué luces no son como las de la <key>llave? Voltea la moneda con justo esos colores.
        [assistant] Cambia la casilla que tiene justo los colores encendidos.
       *[other] Pulsa la casilla que tiene justo los colores encendidos.
    }
lamps-chosen =
    { $role ->
        [flipper] Si las luces ya son las de la <key>llave, pulsa **Buscar llave**.
        [guesser] Si es tu elección, pulsa **Buscar llave**.
       *[other] Si es tu elección, pulsa **Revelar**.
    }
lamps-count =
    { $look ->
        [pieces] Cuenta las piezas de la máscara { $hue }. ¿Par o impar?
       *[other] Cuenta las caras de la máscara { $hue }. ¿Par o impar?
    }
lamps-hint-change =
    { $is_wrong ->
        [yes] La luz { $hue } falla, así que tu moneda debe tener ese color.
       *[no] La luz { $hue } está bien, así que tu moneda no debe tener ese color.
    }
lamps-hint-coin =
    { $changes ->
        [0] No falla ninguna luz. Toma la única moneda sin color.
       *[other] No falla ninguna más. Toma la moneda donde se cruzan la fila y la columna claras.
    }
lamps-hint-row = Las luces de las franjas de la izquierda dan la fila, y las de arriba, la columna.
lamps-won =
    { $role ->
        [flipper] Ganas. Tu amigo halla la llave.
        [guesser] Ganas. Has hallado la llave.
       *[other] Correcto.
    }
lamps-lost = Pierdes. Mira la luz tachada.
lamps-why =
    { $role ->
        [flipper] Tu moneda cambió justo las luces que fallaban.
        [assistant] Con todo apagado, el cambio del invitado enciende justo sus colores.
       *[other] Esa casilla tiene justo los colores encendidos.
    }
