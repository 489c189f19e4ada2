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
    .plan = Empieza por lo pequeño, con este plan. Si la moneda derecha muestra cara, el adivino elige la casilla derecha. Si muestra cruz, la izquierda. La casilla que señalan las monedas se llama **<pointer>puntero**.
    .flip = Si el puntero está en la casilla equivocada, el volteador voltea la moneda derecha. Si ya está en la llave, voltea la izquierda, que el plan no mira. Una moneda dice «muévete», y la otra, «quédate».
    .figure = Voltea cada moneda y mira el puntero.

article-four = Cuatro casillas
    .need = Hallar una casilla entre cuatro pide dos preguntas: fila de abajo o no, columna derecha o no. Con una moneda por respuesta, un solo volteo nunca cambiaría las dos.
    .masks = Pregunta entonces por grupos. Pon una **máscara** sobre la fila de abajo y cuenta las caras que cubre. Si son impares, el puntero está debajo de la máscara. Si son pares, está fuera. Otra máscara cubre la columna derecha.
    .coins = Voltear cualquier moneda bajo una máscara pone o quita una cara, así que siempre cambia par por impar, o al revés. La moneda de abajo a la derecha está bajo las dos máscaras, y cambia las dos respuestas. Sus dos vecinas cambian una cada una. La de arriba a la izquierda no cambia ninguna.
    .figure = Voltea una moneda y mira qué respuestas cambian.

article-six = Seis preguntas
    .halves = El tablero entero pide seis máscaras. La primera cubre las cuatro filas de abajo; la segunda, dos filas sí y dos no, y la tercera, una sí y otra no. Otras tres parten igual las columnas. «Impar» deja las casillas bajo la máscara, y «par», las de fuera, así que cada respuesta parte en dos lo que queda: 32, 16, 8, 4, 2, 1.
    .guesser = Así, cualquier tablero señala una casilla. El adivino hace las seis preguntas y va a ella.
    .figure = Pulsa una máscara para verla en el tablero.

article-switches = Una moneda para cada cambio
    .need = El tablero del guardián casi nunca señala la llave. Unas respuestas deben cambiar y las demás quedarse, todo con una moneda.
    .halves = Una moneda cambia la respuesta de cada máscara que la cubre, y ninguna más. Para cambiar una respuesta, usa una moneda bajo esa máscara. Para dejarla, usa una de fuera. En los dos casos queda la mitad de las monedas, y tras seis mitades queda una.
    .trick = **Fallen las respuestas que fallen, hay exactamente una moneda bajo esas máscaras y ninguna otra.** Ese es todo el truco.
    .figure = Pon los interruptores como quieras, o pulsa cualquier moneda.

article-game = Una partida entera
    .rows = Al tablero de abajo, más pequeño, le bastan cuatro máscaras. Cuenta primero las caras bajo cada una, para saber qué responde ahora. Busca después las respuestas que pide la <key>llave: impar en cada máscara que la cubre, y par en las demás. Donde no coincidan, pon el interruptor en cambiar. Voltea la moneda que queda, y el adivino leerá la llave.
    .figure = Voltea la moneda. Luego pon tú los interruptores en otra partida.

article-names = Binario y XOR
    .binary = Numera las casillas del 0 al 63, y llama a cada máscara como la primera casilla que cubre: <32>, <16>, <8>, <4>, <2> y <1>. Las máscaras que cubren una casilla suman su número: la 41 está bajo 32, 8 y 1. Escribe 1 por impar y 0 por par, y esos seis **bits** son el número del puntero en **binario**. Ese es el **valor** del tablero.
    .xor = Compáralo bit a bit con el número de la llave, y escribe un 1 donde difieran. Eso se llama **XOR**. Sus unos son los interruptores que hay que cambiar, así que da el número de la moneda que hay que <flip>voltear.
    .figure = Pulsa una casilla para mover la llave.

article-method = El método
    .read = Pregunta par o impar bajo cada máscara. Las respuestas son el valor.
    .flip = El volteador voltea la moneda que solo cubren las máscaras que fallan: la casilla **valor XOR llave**.
    .guess = El adivino lee el nuevo valor, que es la llave.

article-sizes = ¿Por qué 64?
    .three = Con tres casillas, ningún plan funciona. Tres monedas tienen 8 combinaciones, y un plan dice qué casilla señala cada una. Desde cualquier combinación hay solo tres volteos, y cada uno debe señalar una casilla distinta. Si no, el guardián podría elegir la que queda fuera.
    .groups = Supón que la llave está a la izquierda. Algunas combinaciones le dicen «izquierda» al adivino: llámalas **metas**. Desde cada una de las 8 combinaciones, justo un volteo debe llegar a una meta. Si dibujas esos volteos como líneas, tiene que haber 8. Pero a cada meta llegan 3, una por moneda, y de tres en tres nunca se suman 8.
    .figure = Las metas están en verde. Pulsa combinaciones bajo «Después» para elegir otras. ¿Logras que cada combinación inicial tenga justo una línea?
    .powers = Cinco casillas tampoco sirven: de cinco en cinco no se suman sus 32 combinaciones. El número de casillas debe dividir al de combinaciones. Cada moneda las duplica, así que solo sirven 2, 4, 8, 16 casillas, etcétera: las **potencias de dos**.

article-next = Para seguir
    .links = [Esconde tú la llave](#/play/warden) e intenta ganar a los prisioneros. [Haz el curso](#/learn) para lograrlo sin ayuda, o [preséntalo](#/train/tonight) con alguien y monedas de verdad.
    .sources = Las máscaras siguen a [The (Almost) Impossible Chessboard Problem](http://thesmolens.com/chessboard/solution). Para saber más, en inglés, lee a [Greg Egan](https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html) y a [ermouth](https://cloudwall.me/etc/impossible-chessboard-puzzle), o mira a [Stand-up Maths](https://www.youtube.com/watch?v=as7Gkm7Y7h4) y a [3Blue1Brown](https://www.youtube.com/watch?v=wTJI_WuZSwE), que explica las potencias de dos.

article-description = Dos prisioneros, 64 monedas y una sola volteada. Por qué siempre basta para encontrar la llave, con figuras para tocar y sin saber binario.
