lesson-questions =
    .title = Seis preguntas
    .summary = Seis respuestas eligen una casilla de 64.

lesson-questions-paint =
    .title = Pinta un patrón
    .ask = Cada casilla muestra su número en [binario](binary): del 0 al 15 bastan cuatro bits. Pulsa las que tengan un 1 en el último [bit](bit), para pintarlas.
    .wrong-extra = La casilla tachada es { $slip }, que termina en 0. Púlsala otra vez para borrarla.
    .wrong = La casilla tachada es { $slip }, que termina en 1. Píntala también.
    .right = Franjas. Las casillas que elige un bit son una [máscara](mask). El último bit vale 1, así que esta es la máscara <1>.

lesson-questions-paint-next =
    .title = La siguiente máscara
    .ask = Cada bit se llama por lo que vale: el bit <2> es el segundo por la derecha. Pinta las casillas donde sea 1.
    .wrong-extra = La casilla tachada es { $slip }, donde el bit <2> es 0. Púlsala otra vez para borrarla.
    .wrong = La casilla tachada es { $slip }, donde el bit <2> es 1. Píntala también.
    .right = Esa es la máscara <2>. Cada bit tiene su [máscara](mask): pulsa una de las cuatro para verla. Los bits de una casilla te dicen qué máscaras la cubren.

lesson-questions-stripes =
    .title = El mismo bit, un tablero mayor
    .ask = En 4×4, la máscara <8> es la mitad de abajo: las casillas 8 a 15. En 8×8 llenan solo una fila. Después, el bit <8> es 0 en ocho números y vuelve a ser 1. ¿Cuál es la máscara entera?
    .inset = La máscara <8> en 4×4
    .choice-half = La mitad de abajo
    .choice-rows = Una fila sí y otra no
    .choice-columns = Una columna sí y otra no
    .wrong-half = Mira la casilla 32, que es `100000`. Está en la mitad de abajo, pero su bit <8> es 0.
    .wrong-columns = Lo tienen todas las casillas de la 8 a la 15, y están una al lado de otra. ¿Dónde vuelve a aparecer?
    .right = Sí. Una fila tiene ocho números, así que el bit <8> cambia con cada fila. Otras máscaras también cambian de forma.

lesson-questions-cover =
    .title = Una máscara por bit
    .ask = Pulsa cada [máscara](mask) pequeña para verla en el tablero. Debajo, escribe 1 si cubre la casilla { $square } y 0 si no.
    .star = ¿Qué [máscaras](mask) cubren la casilla { $square }? Escribe 1 debajo de ellas. Pulsa una máscara para verla en el tablero.
    .wrong = Mira otra vez la máscara que está en el tablero. ¿Está dentro la casilla { $square }?
    .right = Ahora lee tus bits: { $sum }. El número de una casilla, en binario, es la lista de las máscaras que la cubren.
    .answer = Las máscaras de la casilla { $square } son { $masks }, porque { $sum }.

lesson-questions-sixteen =
    .title = Cuatro preguntas, 16 casillas
    .ask = Estoy pensando en una casilla. Pulsa una [máscara](mask) para preguntar «¿cubre tu casilla?». Respondo 1 si es sí y 0 si es no. Cuando quede una casilla, púlsala.
    .early = Podría ser, pero queda más de una casilla. Pregunta por otra máscara.
    .wrong = Mis respuestas descartaron esa casilla. La mía es una de las iluminadas.
    .right = Sí. Cada respuesta deja la mitad, y las respuestas forman el número: { $sum }.

lesson-questions-sixty-four =
    .title = Seis preguntas, 64 casillas
    .ask = Olvida las monedas. Pienso en una casilla. Pulsa cada [máscara](mask) para saber si la cubre: 1 es sí y 0 es no. Luego pulsa mi casilla.
    .early = Podría ser, pero queda más de una casilla. Pregunta por otra máscara.
    .wrong = Mis respuestas descartaron esa casilla. La mía es una de las iluminadas.
    .right = Cada respuesta deja la mitad, así que seis eligen una casilla. Los números de las máscaras con un sí suman el suyo: { $sum }.

lesson-questions-stars =
    .title = Ponte a prueba

lesson-questions-locate =
    .star = Aquí tienes cuatro respuestas: 1 si la [máscara](mask) cubre mi casilla y 0 si no. Pulsa mi casilla.
    .answer = Solo esta casilla está bajo las máscaras { $masks } y ninguna otra. Su número es { $sum }.
