article-name = Cómo funciona
article-title = El acertijo del tablero imposible, y por qué funciona
article-new-game = Otra partida
article-flipper-knows = El volteador conoce la <key>llave y la <flipped>moneda volteada.
article-guesser-sees = El adivino solo ve esto.
article-targets = Las 8 combinaciones de tres monedas, antes y después del volteo. Una línea muestra cada volteo que llega a una meta.
    .before = Antes del volteo
    .after = Después
article-targets-count =
    { $targets ->
        [one] **1 meta da { $flips } líneas.**
       *[other] **{ $targets } metas dan { $flips } líneas.**
    } Hacen falta 8.

article-puzzle = Un guardián pone una moneda en cada casilla de un tablero de ajedrez, cara o cruz a su gusto, y esconde una llave bajo una de ellas. Un prisionero, el volteador, ve dónde, y debe voltear exactamente una moneda. Después entra el otro, el adivino, que tiene un solo intento. Antes pueden acordar un plan.
    .spell = Pueden ganar siempre. Pero el adivino nunca ha visto este tablero, y no sabe qué moneda se volteó. Así que **las propias monedas tienen que señalar una casilla**.
    .figure = Pulsa una casilla para mover la llave.

article-two = Dos casillas
    .plan = Empieza por lo pequeño. Los presos acuerdan una **franja** junto a la casilla derecha. Su **luz** se enciende si las caras en línea con ella son impares: aquí, si esa moneda es cara. Encendida indica la casilla derecha, y apagada, la izquierda. La casilla indicada es el **<pointer>puntero**.
    .flip = Si la luz falla, el volteador voltea la moneda derecha. Si ya está bien, voltea la izquierda, que no cambia nada.
    .figure = Voltea cada moneda y mira el puntero.

article-four = Cuatro casillas
    .masks = Añade otra franja, junto a la fila de abajo. Ahora cada casilla tiene su mezcla de colores: ninguno, azul, rosa o ambos. El puntero está en la casilla con justo los colores encendidos.
    .coins = Voltear una moneda pone o quita una cara, así que cambia par por impar, o al revés. **Una moneda cambia las luces de sus colores**, y ninguna más.
    .figure = Voltea una moneda y mira qué luces cambian.

article-six = Seis franjas
    .halves = El tablero entero lleva tres franjas para las filas y tres para las columnas. Una franja puede tener varios tramos. Todas las casillas en línea con su color son su **máscara**, y se cuentan juntas.
    .guesser = El adivino cuenta las caras de cada máscara e imagina su luz. Tres luces dan una fila, y tres, una columna. Así, cualquier tablero señala una casilla.
    .figure = Pulsa una luz para ver su máscara en el tablero.

article-switches = Una moneda para cada cambio
    .need = El tablero del guardián casi nunca señala la llave. Algunas luces fallan, y una moneda debe cambiar justo esas.
    .halves = Mira el marco. Las ocho filas tienen todas las mezclas de sus tres colores, incluso ninguno. Las ocho columnas también. Toma la fila y la columna con los colores que fallan, y voltea la moneda donde se cruzan.
    .trick = **Fallen las luces que fallen, hay exactamente una moneda con justo esos colores.** Ese es todo el truco.
    .figure = Marca Cambiar en las luces que quieras, o pulsa cualquier moneda.

article-game = Una partida entera
    .rows = Las luces deben mostrar los colores en línea con la <key>llave. Marca Cambiar en cada una que no coincida, y voltea la moneda que queda.
    .figure = Te toca, en un tablero más pequeño.

article-names = Binario y XOR
    .binary = Numera las casillas desde 0, por filas. Escribe 1 en cada color y 0 en cada hueco, y haz que las franjas valgan <32>, <16>, <8>, <4>, <2> y <1>. Los colores de una casilla suman su número: 41 es 32 + 8 + 1. Eso es el **binario**, y cada dígito es un **bit**. Las luces encendidas suman el número del puntero, que es el **valor** del tablero.
    .xor = Escribe un 1 donde el valor y la llave difieren. Eso se llama **XOR**. Sus unos son las luces que fallan, así que es el número de la moneda que hay que <flip>voltear.
    .figure = Pulsa una casilla para mover la llave.

article-method = El método
    .read = Cuenta par o impar en cada máscara. Las luces son el valor.
    .flip = El volteador voltea la moneda con los colores de las luces que fallan: la del número **valor XOR llave**.
    .guess = El adivino lee el nuevo valor, que es la llave.

article-sizes = ¿Por qué 64?
    .three = Con tres casillas, ningún plan funciona. Tres monedas tienen 8 combinaciones, y un plan dice qué casilla señala cada una. Desde cualquier combinación hay solo tres volteos, y cada uno debe señalar una casilla distinta. Si no, el guardián podría elegir la que queda fuera.
    .groups = Supón que la llave está a la izquierda. Algunas combinaciones le dicen «izquierda» al adivino: llámalas **metas**. Desde cada una de las 8 combinaciones, justo un volteo debe llegar a una meta. Si dibujas esos volteos como líneas, tiene que haber 8. Pero a cada meta llegan 3, una por moneda, y de tres en tres nunca se suman 8.
    .figure = Las metas están en verde. Pulsa combinaciones bajo «Después» para elegir otras. ¿Logras que cada combinación inicial tenga justo una línea?
    .powers = Cinco casillas tampoco sirven: de cinco en cinco no se suman sus 32 combinaciones. El número de casillas debe dividir al de combinaciones. Cada moneda las duplica, así que solo sirven 2, 4, 8, 16 casillas, etcétera: las **potencias de dos**.

article-next = Para seguir
    .links = [Juega una ronda con luces](#/play/flipper?size=4&help=lamps). [Pon a prueba tu propio plan](#/explore/what-if). [Haz el curso](#/learn) para lograrlo sin ayuda, o [preséntalo](#/train/tonight) con un amigo y monedas de verdad.
    .sources = Las máscaras siguen a [The (Almost) Impossible Chessboard Problem](http://thesmolens.com/chessboard/solution). Para saber más, en inglés, lee a [Greg Egan](https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html) y a [ermouth](https://cloudwall.me/etc/impossible-chessboard-puzzle), o mira a [Stand-up Maths](https://www.youtube.com/watch?v=as7Gkm7Y7h4) y a [3Blue1Brown](https://www.youtube.com/watch?v=wTJI_WuZSwE), que explica las potencias de dos.

article-description = Dos prisioneros, 64 monedas y una sola volteada. Por qué siempre basta para encontrar la llave, con figuras para tocar y sin saber binario.
