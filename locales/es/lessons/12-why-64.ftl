lesson-why-64 =
    .title = ¿Por qué 64?
    .summary = Por qué con tres casillas es imposible.

lesson-why-64-square =
    .title = Planear es colorear
    .ask = Cada vértice es un tablero de dos monedas, y cada línea, un volteo. El color A señala la primera casilla, y el B, la segunda. Pulsa vértices hasta que cada uno tenga un vecino A y otro B.
    .early = Primero da un color a cada vértice. Pulsa uno otra vez para cambiar su color.
    .wrong = El vértice tachado no tiene ningún vecino de color { $colour }. Desde ese tablero, el volteador no podría decir { $colour }.
    .right = Sí. Ese es un plan ganador para dos casillas, hecho dibujo.

lesson-why-64-cube =
    .title = Tres monedas forman un cubo
    .ask = Tres monedas dan ocho tableros y necesitan tres colores. Colorea los vértices para que cada uno tenga un vecino A, uno B y uno C.
    .choice-impossible = No se puede
    .early = Primero inténtalo de verdad. Colorea todos los vértices, usa los tres colores y pulsa Comprobar.
    .wrong = El vértice tachado no tiene ningún vecino de color { $colour }. Arréglalo, o decide que no se puede.
    .right = Cierto. Al arreglar un vértice siempre se estropea otro. Contando se ve por qué.

lesson-why-64-count =
    .title = Cuenta los vértices
    .ask = Cada uno de los 8 vértices necesita exactamente un vecino de color A. Un vértice de color A sirve a sus 3 vecinos. ¿Cuántos vértices deben ser A?
    .choice-two = 2
    .choice-three = 3
    .choice-none = Ningún número entero sirve
    .wrong-two = Dos solo sirven a 6 vértices. Los tachados no tienen ningún vecino de color A.
    .wrong-three = Tres sirven a 9. Entonces algún vértice tiene dos vecinos de color A, y no le caben B y C.
    .right = Sí, 3 no divide a 8. El número de casillas debe dividir al número de tableros.

lesson-why-64-sizes =
    .title = ¿Qué tamaños funcionan?
    .ask = Cada moneda duplica el número de tableros, que es 2 × 2 × 2 y así. Un número que lo divida llega hasta 1 de mitad en mitad, como el 64. ¿Cuál de estos tiene un plan ganador?
    .star = Con exactamente un volteo, ¿cuál de estos tiene un plan ganador?
    .choice-a = { $a } casillas
    .choice-b = { $b } casillas
    .choice-c = { $c } casillas
    .wrong = Al partir { $squares } por la mitad se llega a { $odd }, que no divide ningún producto de doses. Para las llaves rayadas, el XOR pide una moneda que no existe.
    .right = Sí, { $squares } llega hasta 1 de mitad en mitad. Es una **potencia de dos**, como 2, 4, 8 y 16. El 64 del ajedrez también lo es.
    .answer = Solo { $squares } llega hasta 1 de mitad en mitad.

lesson-why-64-at-most =
    .title = Un volteo como máximo
    .ask = Mucha gente conoce el acertijo con «un volteo como máximo». Entonces un vértice también puede usar su propio color. Colorea el cubo para que cada vértice tenga A, B y C entre él y sus vecinos.
    .early = Primero da un color a cada vértice. Prueba a dar el mismo a los opuestos.
    .wrong = El vértice tachado no llega al color { $colour }. Dos vértices opuestos sirven, entre los dos, a todo el cubo.
    .right = Ahora tres monedas funcionan. No hacer nada es una cuarta jugada, como voltear la casilla 0 en un tablero de cuatro. Del mismo modo funcionan 7, 15 y 63 monedas.

lesson-why-64-five =
    .title = Cinco siguen fallando
    .ask = Cinco monedas dan 32 tableros. Con un volteo como máximo, cada color debe estar al alcance de todos, y un programa de búsqueda muestra que eso exige al menos 7 tableros. ¿Cuántos tableros necesitan cinco colores?
    .wrong = Cada uno de los cinco colores necesita 7 tableros propios.
    .right = Sí, 35, y solo hay 32. Para cinco monedas no hay plan, aunque el volteador pueda no hacer nada.

lesson-why-64-stars =
    .title = Ponte a prueba

lesson-why-64-share =
    .star = { $coins } monedas dan { $boards } tableros. En un plan ganador con exactamente un volteo, ¿cuántos tableros señalan cada casilla?
    .answer = Las { $coins } casillas se reparten por igual los { $boards } tableros: { $each } para cada una.

lesson-why-64-next-size =
    .star = Con exactamente un volteo, no hay plan ganador para { $squares } casillas. ¿Cuál es el siguiente número de casillas que sí lo tiene?
    .answer = La siguiente potencia de dos es { $next }.
