### This translation is model-written, and has not yet been read by a native speaker.
### locales/README.md lists its terms and explains the markup.

site-name = El tablero imposible
page-title = { $page } · { site-name }
sections = Páginas
section-play = Juega
section-learn = Aprende
section-explore = Explora
section-train = Entrena
section-teach = Enseña
language = Idioma
language-failed = No se pudo descargar ese idioma. Revisa la conexión y elígelo de nuevo.
page-failed = No se pudo descargar esta página. Revisa la conexión y vuelve a intentarlo.
page-slow = Esta página está tardando en llegar.
page-outdated = El sitio se ha actualizado, y esta página necesita la versión nueva.
page-try-again = Reintentar

## Numbers and lists

as-given = { $text }
number-group = { "\u202F" }
number-point = ,
list-none = ninguna
list-and = y

## Settings

help = Nivel de ayuda
help-show = Muéstrame
help-lamps = Con luces
help-guide = Guíame
help-none = Sin ayuda
reading = Leer por
reading-masks = Máscaras
reading-lines = Filas y columnas
look = Usar
look-coins = Monedas
look-pieces = Piezas
look-table = Mesa real
size = Tamaño

## Controls

back = Atrás
next = Seguir
check = Comprobar
dismiss = Cerrar
your-answer = Tu respuesta
copied = Copiado.
copy-blocked = Aquí el portapapeles está bloqueado. Selecciona este texto y cópialo tú.
copy-text = Texto para copiar
copy-embed = Copiar para insertar
share = Compartir
copy-link = Copiar enlace
link-local = Este enlace lleva a un lugar de este equipo, así que no se abrirá en otros dispositivos. Pon la aplicación en un sitio web para compartirla.
print = Imprimir
print-refused = La página que rodea a esta no permite imprimir. Abre la aplicación en su propia pestaña e imprime desde allí.
step-of = Paso { $step } de { $steps }

## Bad links and bad input

link-no-such-page = Aquí no hay ninguna página llamada «{ $name }».
link-bad-part = No se puede usar la parte «{ $name }» de este enlace. { $cause }
cause-not-one-of = «{ $given }» no está entre las opciones: { $options }.
cause-not-in-range = «{ $given }» no es un número entero de { $low } a { $high }.
cause-no-number = Escribe primero un número.
cause-code-length =
    { $digits ->
        [one] Tiene 1 dígito,
       *[other] Tiene { $digits } dígitos,
    } y un código de tablero tiene 1, 4, 16 o 64.
cause-code-digit = «{ $symbol }» no es un dígito de 0 a 9 ni una letra de la a a la f.
cancel = Cancelar
undo = Deshacer
looks-binary = Eso parece binario. Escríbelo como un número de siempre.
