<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>“%1” is not the identifier of an item, nor the name of just one.</source>
        <translation>«%1» no es el identificador de un texto ni el nombre de uno solo.</translation>
    </message>
    <message>
        <source>Cannot open %1; check that you may read it and write to its folder.</source>
        <translation>No se puede abrir %1; compruebe que tiene permiso para leerlo y para escribir en su carpeta.</translation>
    </message>
    <message>
        <source>There is no criterion “%1”; there are %2.</source>
        <translation>No existe el criterio «%1»; hay %2.</translation>
    </message>
    <message>
        <source>A must-have needs a name of at most %1 characters, and a description of at most %L2.</source>
        <translation>Un requisito necesita un nombre de %1 caracteres como máximo y una descripción de %L2 como máximo.</translation>
    </message>
    <message>
        <source>There already is a feature called “%1”.</source>
        <translation>Ya existe un criterio llamado «%1».</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 must-haves.</source>
        <translation>Eso supera el límite de %1 requisitos.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Judge&apos;s score</source>
        <translation>Puntuación del juez</translation>
    </message>
    <message>
        <source>To talk over</source>
        <translation>Para comentar</translation>
    </message>
</context>
<context>
    <name>pairmark::Tr</name>
    <message>
        <source>%1 needs a whole number, not “%2”</source>
        <translation>%1 requiere un número entero, no «%2»</translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not “%2”</source>
        <translation>%1 requiere un número como 0.5, no «%2»</translation>
    </message>
    <message>
        <source>The project file, such as class.pairmark</source>
        <translation>El archivo del proyecto, como clase.pairmark</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 debe ser uno de estos valores: %2</translation>
    </message>
    <message>
        <source>The usual path:
  pairmark-cli import class.pairmark essays/
  pairmark-cli run class.pairmark --task &quot;...&quot; --endpoint URL --model NAME
  pairmark-cli export class.pairmark scores -o scores.csv

Each command has its own --help.</source>
        <translation>El recorrido habitual:
  pairmark-cli import clase.pairmark ensayos/
  pairmark-cli run clase.pairmark --task &quot;...&quot; --endpoint URL --model NOMBRE
  pairmark-cli export clase.pairmark scores -o puntuaciones.csv

Cada comando tiene su propio --help.</translation>
    </message>
    <message>
        <source>Finds the rubric that tells a pile of texts apart, and scores each text with error bars.</source>
        <translation>Encuentra la rúbrica que distingue los textos de un conjunto y puntúa cada uno con su margen de error.</translation>
    </message>
    <message>
        <source>%1; see --help.</source>
        <translation>%1; consulte --help.</translation>
    </message>
    <message>
        <source>Pairmark failed unexpectedly: %1.</source>
        <translation>Pairmark falló de forma inesperada: %1.</translation>
    </message>
    <message>
        <source>Have the judge compare random pairs of items</source>
        <translation>Hacer que el juez compare pares de textos al azar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) answered.</source>
        <translation>
            <numerusform>%Ln comparación respondida.</numerusform>
            <numerusform>%Ln comparaciones respondidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Se encontró lo siguiente: %1.</translation>
    </message>
    <message>
        <source>Score 200 invented cover letters with a simulated judge</source>
        <translation>Puntuar 200 cartas de presentación inventadas con un juez simulado</translation>
    </message>
    <message>
        <source>Where to write sample.pairmark, rubric.csv and scores.csv</source>
        <translation>Dónde guardar sample.pairmark, rubric.csv y scores.csv</translation>
    </message>
    <message>
        <source>This needs no key and no network.</source>
        <translation>No requiere clave ni red.</translation>
    </message>
    <message>
        <source>Wrote sample.pairmark, rubric.csv and scores.csv to %1.</source>
        <translation>Se guardaron sample.pairmark, rubric.csv y scores.csv en %1.</translation>
    </message>
    <message>
        <source>Get the recommended model for --provider local</source>
        <translation>Obtener el modelo recomendado para --provider local</translation>
    </message>
    <message>
        <source>Go ahead; without this, it only says what it would download</source>
        <translation>Continuar; sin esta opción, solo indica qué descargaría</translation>
    </message>
    <message>
        <source>It prints the file&apos;s path, which is what --model takes.</source>
        <translation>Muestra la ruta del archivo, que es lo que se pasa a --model.</translation>
    </message>
    <message>
        <source>%1 Add --yes to download it.</source>
        <translation>%1 Añada --yes para descargarlo.</translation>
    </message>
    <message>
        <source>Write a table as CSV or for Excel</source>
        <translation>Guardar una tabla como CSV o para Excel</translation>
    </message>
    <message>
        <source>Scores with a row for each item and feature, and 95% limits</source>
        <translation>Puntuaciones con una fila por texto y criterio, y límites del 95%</translation>
    </message>
    <message>
        <source>An earlier frozen scale (default: the latest)</source>
        <translation>Una escala fijada anterior (por defecto: la última)</translation>
    </message>
    <message>
        <source>The live fit, even if there is a frozen scale</source>
        <translation>El ajuste estadístico actual, aunque haya una escala fijada</translation>
    </message>
    <message>
        <source>Write here, as a workbook if it ends in .xlsx</source>
        <translation>Guardar aquí; como libro de Excel si termina en .xlsx</translation>
    </message>
    <message>
        <source>Only the scores table has a long form.</source>
        <translation>Solo la tabla scores tiene formato largo.</translation>
    </message>
    <message>
        <source>Done. Scores follow once the items have been compared.</source>
        <translation>Listo. Habrá puntuaciones cuando se hayan comparado los textos.</translation>
    </message>
    <message>
        <source>A sentence from which a person could score it</source>
        <translation>Una frase con la que una persona podría puntuarlo</translation>
    </message>
    <message>
        <source>What a weak text looks like</source>
        <translation>Cómo es un texto débil</translation>
    </message>
    <message>
        <source>What a strong text looks like</source>
        <translation>Cómo es un texto fuerte</translation>
    </message>
    <message>
        <source>The features&apos; names</source>
        <translation>Los nombres de los criterios</translation>
    </message>
    <message>
        <source>Take features out of the rubric</source>
        <translation>Quitar criterios de la rúbrica</translation>
    </message>
    <message>
        <source>Keep features whatever their reliability</source>
        <translation>Conservar criterios sea cual sea su fiabilidad</translation>
    </message>
    <message>
        <source>Let reliability decide again</source>
        <translation>Dejar que la fiabilidad vuelva a decidir</translation>
    </message>
    <message>
        <source>Make the overall score a weighted mean of the rubric</source>
        <translation>Calcular la puntuación global como media ponderada de la rúbrica</translation>
    </message>
    <message>
        <source>Theirs; the others have 1 (default 1)</source>
        <translation>Su peso; los demás tienen 1 (por defecto: 1)</translation>
    </message>
    <message>
        <source>Go back to the judge&apos;s own overall verdicts</source>
        <translation>Volver a los veredictos globales del juez</translation>
    </message>
    <message>
        <source>Change a feature&apos;s name or description</source>
        <translation>Cambiar el nombre o la descripción de un criterio</translation>
    </message>
    <message>
        <source>Its name now</source>
        <translation>Su nombre actual</translation>
    </message>
    <message>
        <source>Its new name, or the same</source>
        <translation>Su nuevo nombre, o el mismo</translation>
    </message>
    <message>
        <source>Add a feature of your own, which the next run scores</source>
        <translation>Añadir un criterio propio, que se puntuará en la próxima ejecución</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Add the features of a rubric table</source>
        <translation>Añadir los criterios de una tabla de rúbrica</translation>
    </message>
    <message>
        <source>With a column “feature” or “criterion”, and any of description, low, high and weight</source>
        <translation>Con una columna «feature» o «criterion» y, si se desea, description, low, high y weight</translation>
    </message>
    <message>
        <source>Such as windows-1252 (default UTF-8)</source>
        <translation>Por ejemplo, windows-1252 (por defecto: UTF-8)</translation>
    </message>
    <message>
        <source>Count several features as one</source>
        <translation>Contar varios criterios como uno</translation>
    </message>
    <message>
        <source>Two or more; the first gives its name to all</source>
        <translation>Dos o más; el primero da nombre a todos</translation>
    </message>
    <message>
        <source>Free what was merged into a feature</source>
        <translation>Separar lo que se fusionó con un criterio</translation>
    </message>
    <message>
        <source>The feature that others were merged into</source>
        <translation>El criterio con el que se fusionaron otros</translation>
    </message>
    <message>
        <source>Make a new feature of some of a feature&apos;s citations</source>
        <translation>Crear un criterio con algunas de las menciones de otro</translation>
    </message>
    <message>
        <source>The feature to split</source>
        <translation>El criterio que se divide</translation>
    </message>
    <message>
        <source>The new feature&apos;s name</source>
        <translation>El nombre del nuevo criterio</translation>
    </message>
    <message>
        <source>The citations&apos; names, as `show` lists them</source>
        <translation>Los nombres de las menciones, tal como los muestra `show`</translation>
    </message>
    <message>
        <source>Move citations to another feature</source>
        <translation>Mover menciones a otro criterio</translation>
    </message>
    <message>
        <source>The feature to leave (default: all)</source>
        <translation>El criterio de origen (por defecto: todos)</translation>
    </message>
    <message>
        <source>The feature to join (default: none)</source>
        <translation>El criterio de destino (por defecto: ninguno)</translation>
    </message>
    <message>
        <source>More of the wording is less of that feature</source>
        <translation>Más de esa formulación significa menos de ese criterio</translation>
    </message>
    <message>
        <source>Try another reliability threshold, and change nothing</source>
        <translation>Probar otro umbral de fiabilidad sin cambiar nada</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>De 0 a 1</translation>
    </message>
    <message>
        <source>Show the rubric, or change it</source>
        <translation>Mostrar o cambiar la rúbrica</translation>
    </message>
    <message>
        <source>A change costs nothing, and the scores follow at once.</source>
        <translation>Los cambios no cuestan nada y las puntuaciones se actualizan al instante.</translation>
    </message>
    <message>
        <source>Describe a feature, with its citations</source>
        <translation>Describir un criterio, con sus menciones</translation>
    </message>
    <message>
        <source>Print an item&apos;s feedback, in the form in which it is edited</source>
        <translation>Mostrar los comentarios de un texto en el formato en que se editan</translation>
    </message>
    <message>
        <source>An item&apos;s identifier or name</source>
        <translation>El identificador o el nombre de un texto</translation>
    </message>
    <message>
        <source>Replace it with your own words</source>
        <translation>Sustituirlos por sus propias palabras</translation>
    </message>
    <message>
        <source>Text in which # starts a heading and &gt; a quotation; empty to have it drafted again</source>
        <translation>Texto en el que # inicia un título y &gt; una cita; vacío para que se redacten de nuevo</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8.</source>
        <translation>%1 no es texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>Saved the feedback for %1.</source>
        <translation>Se guardaron los comentarios para %1.</translation>
    </message>
    <message>
        <source>Make a feedback sheet for each writer</source>
        <translation>Crear una hoja de comentarios para cada autor</translation>
    </message>
    <message>
        <source>It is made if it is missing</source>
        <translation>Se crea si no existe</translation>
    </message>
    <message>
        <source>Just these (default: all that have a score or a mark)</source>
        <translation>Solo estos (por defecto: todos los que tienen puntuación o nota)</translation>
    </message>
    <message>
        <source>Just this one (default: both)</source>
        <translation>Solo este (por defecto: ambos)</translation>
    </message>
    <message>
        <source>Choose %1 or %2, not “%3”.</source>
        <translation>Elija entre %1 y %2, no «%3».</translation>
    </message>
    <message>
        <source>Score the items, and drop unreliable features</source>
        <translation>Puntuar los textos y descartar los criterios poco fiables</translation>
    </message>
    <message>
        <source>This asks nothing of the judge. Options are remembered in the project.</source>
        <translation>No se consulta al juez. Las opciones se guardan en el proyecto.</translation>
    </message>
    <message>
        <source>Fix the scores as a scale, on which late items can be scored</source>
        <translation>Fijar las puntuaciones como escala en la que puntuar textos tardíos</translation>
    </message>
    <message>
        <source>What to call it; needed from the second version on</source>
        <translation>Su nombre; obligatorio a partir de la segunda versión</translation>
    </message>
    <message>
        <source>From now on, exports show this scale, whatever else changes. The task and the judge
are needed only if the verdicts were imported and late items are to be scored.</source>
        <translation>Desde ahora, las exportaciones muestran esta escala, cambie lo que cambie. La tarea y el juez
solo hacen falta si los veredictos se importaron y se van a puntuar textos tardíos.</translation>
    </message>
    <message>
        <source>Fill the marks into a learning platform&apos;s gradebook</source>
        <translation>Pasar las notas al libro de calificaciones de una plataforma educativa</translation>
    </message>
    <message>
        <source>As Canvas, Moodle, Blackboard or Brightspace exported it</source>
        <translation>Tal como lo exportó Canvas, Moodle, Blackboard o Brightspace</translation>
    </message>
    <message>
        <source>The assignment, if there are several</source>
        <translation>La actividad, si hay varias</translation>
    </message>
    <message>
        <source>Replace the grades that are already there</source>
        <translation>Reemplazar las notas existentes</translation>
    </message>
    <message>
        <source>Where to save it (default: only show the changes)</source>
        <translation>Dónde guardarlo (por defecto: solo mostrar los cambios)</translation>
    </message>
    <message>
        <source>Nothing was saved; add -o FILE to save it.</source>
        <translation>No se guardó nada; añada -o ARCHIVO para guardarlo.</translation>
    </message>
    <message>
        <source>Sort the criteria that the judge cited into features</source>
        <translation>Agrupar en criterios las diferencias que mencionó el juez</translation>
    </message>
    <message>
        <source>Citations: %L1. Features: %L2.</source>
        <translation>Menciones: %L1. Criterios: %L2.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Folders, - for standard input, or files: %1</source>
        <translation>Carpetas, - para la entrada estándar, o archivos: %1</translation>
    </message>
    <message>
        <source>The table&apos;s column of ids (default: found if clear)</source>
        <translation>La columna de ID de la tabla (por defecto: se detecta si está clara)</translation>
    </message>
    <message>
        <source>The table&apos;s column of writers&apos; names (default: found if clear)</source>
        <translation>La columna de nombres de los autores (por defecto: se detecta si está clara)</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet (default: found if clear)</source>
        <translation>La hoja del libro (por defecto: se detecta si está clara)</translation>
    </message>
    <message>
        <source>Cut a PDF into items: bookmarks, &quot;every 2&quot; or ranges such as 1-2,3,4-6</source>
        <translation>Dividir un PDF en textos: bookmarks, &quot;every 2&quot; o intervalos como 1-2,3,4-6</translation>
    </message>
    <message>
        <source>Let the judge see names and contact details</source>
        <translation>Dejar que el juez vea los nombres y datos de contacto</translation>
    </message>
    <message>
        <source>Let these texts replace others that have the same ids</source>
        <translation>Dejar que estos textos reemplacen a otros con el mismo ID</translation>
    </message>
    <message>
        <source>Add texts to a project, creating it if needed</source>
        <translation>Añadir textos a un proyecto, creándolo si hace falta</translation>
    </message>
    <message>
        <source>Importing the same files again adds nothing; a file that has changed updates its items.
Then `pairmark-cli items PROJECT` lists those that a person should check.</source>
        <translation>Importar de nuevo los mismos archivos no añade nada; un archivo modificado actualiza sus textos.
Después, `pairmark-cli items PROJECT` muestra los que debería revisar una persona.</translation>
    </message>
    <message>
        <source>Add pairs of a preferred and a rejected text</source>
        <translation>Añadir pares de un texto preferido y otro rechazado</translation>
    </message>
    <message>
        <source>A table with a pair in each row</source>
        <translation>Una tabla con un par en cada fila</translation>
    </message>
    <message>
        <source>Default: found by its name</source>
        <translation>Por defecto: se detecta por su nombre</translation>
    </message>
    <message>
        <source>What both texts respond to</source>
        <translation>Aquello a lo que responden ambos textos</translation>
    </message>
    <message>
        <source>Let a new text replace one that has the same id</source>
        <translation>Dejar que un texto nuevo reemplace a otro con el mismo ID</translation>
    </message>
    <message>
        <source>Add comparisons that were made elsewhere</source>
        <translation>Añadir comparaciones hechas en otro lugar</translation>
    </message>
    <message>
        <source>List the best, and who is too close to call</source>
        <translation>Mostrar los mejores y los casos demasiado reñidos</translation>
    </message>
    <message>
        <source>Rates and impact ratios by these metadata columns: &quot;sex,ethnicity&quot;</source>
        <translation>Tasas e índices de impacto según estas columnas de metadatos: &quot;sexo,etnia&quot;</translation>
    </message>
    <message>
        <source>Show what sways the judge, and set judges side by side</source>
        <translation>Mostrar qué influye en el juez y comparar jueces</translation>
    </message>
    <message>
        <source>First ask this model, at the same endpoint, about the same pairs</source>
        <translation>Consultar antes a este modelo, en el mismo endpoint, sobre los mismos pares</translation>
    </message>
    <message>
        <source>How many of them, in all (default %1)</source>
        <translation>Cuántos en total (por defecto: %1)</translation>
    </message>
    <message>
        <source>See how well the features foretell an outcome</source>
        <translation>Ver hasta qué punto los criterios predicen un resultado</translation>
    </message>
    <message>
        <source>A metadata column of numbers, or of yes and no (default: the imported pairs)</source>
        <translation>Una columna de metadatos con números, o con sí y no (por defecto: los pares importados)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), of which %L1 to check.</source>
        <translation>
            <numerusform>%Ln texto; por revisar: %L1.</numerusform>
            <numerusform>%Ln textos; por revisar: %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a text as the judge sees it</source>
        <translation>Mostrar un texto tal como lo ve el juez</translation>
    </message>
    <message>
        <source>As it was imported, with names</source>
        <translation>Tal como se importó, con los nombres</translation>
    </message>
    <message>
        <source>Keep items from being judged</source>
        <translation>Excluir textos de la evaluación</translation>
    </message>
    <message>
        <source>Have them judged after all</source>
        <translation>Volver a incluirlos en la evaluación</translation>
    </message>
    <message>
        <source>The items&apos; identifiers or names</source>
        <translation>Los identificadores o nombres de los textos</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln item(s).</source>
        <translation>
            <numerusform>Se excluyó %Ln texto.</numerusform>
            <numerusform>Se excluyeron %Ln textos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln item(s).</source>
        <translation>
            <numerusform>Se incluyó %Ln texto.</numerusform>
            <numerusform>Se incluyeron %Ln textos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say who wrote an item, and keep that from the judge</source>
        <translation>Indicar quién escribió un texto y ocultárselo al juez</translation>
    </message>
    <message>
        <source>The writer&apos;s name</source>
        <translation>El nombre del autor</translation>
    </message>
    <message>
        <source>“%1” is by %2.</source>
        <translation>«%1» es de %2.</translation>
    </message>
    <message>
        <source>A table with the items&apos; ids</source>
        <translation>Una tabla con los ID de los textos</translation>
    </message>
    <message>
        <source>Default: the one that holds them</source>
        <translation>Por defecto: la que los contenga</translation>
    </message>
    <message>
        <source>Remove all that the file holds about a person</source>
        <translation>Borrar todo lo que el archivo contiene sobre una persona</translation>
    </message>
    <message>
        <source>It cannot be undone, so this is needed</source>
        <translation>Es obligatorio, porque no se puede deshacer</translation>
    </message>
    <message>
        <source>Erasing cannot be undone; add --yes to go ahead.</source>
        <translation>El borrado no se puede deshacer; añada --yes para continuar.</translation>
    </message>
    <message>
        <source>Review what was imported</source>
        <translation>Revisar lo importado</translation>
    </message>
    <message>
        <source>By itself, it lists the items that a person should check, and why.</source>
        <translation>Sin más argumentos, muestra los textos que debería revisar una persona y por qué.</translation>
    </message>
    <message>
        <source>A project whose judge to use, if any</source>
        <translation>Un proyecto cuyo juez se usará (opcional)</translation>
    </message>
    <message>
        <source>List the models that a provider offers</source>
        <translation>Mostrar los modelos que ofrece un proveedor</translation>
    </message>
    <message>
        <source>Send one tiny, real comparison to see whether a judge works</source>
        <translation>Enviar una comparación real mínima para ver si un juez funciona</translation>
    </message>
    <message>
        <source>Best to mark yourself, from weak to strong: %1</source>
        <translation>Los que más le conviene calificar, de peor a mejor: %1</translation>
    </message>
    <message>
        <source>Follow the marks that you gave (the default)</source>
        <translation>Seguir las notas que usted puso (por defecto)</translation>
    </message>
    <message>
        <source>Follow grade boundaries</source>
        <translation>Seguir puntos de corte</translation>
    </message>
    <message>
        <source>Each mark&apos;s lowest score, or weakest item: &quot;A=575, B=500, C=@essay-7&quot;</source>
        <translation>La puntuación mínima o el texto más débil de cada nota: &quot;A=575, B=500, C=@ensayo-7&quot;</translation>
    </message>
    <message>
        <source>Follow a target distribution</source>
        <translation>Seguir una distribución objetivo</translation>
    </message>
    <message>
        <source>Each mark&apos;s share: &quot;A=20%, B=50%, C=30%&quot;</source>
        <translation>La proporción de cada nota: &quot;A=20%, B=50%, C=30%&quot;</translation>
    </message>
    <message>
        <source>Set the range of marks, and any letters</source>
        <translation>Definir el rango de notas y las letras, si las hay</translation>
    </message>
    <message>
        <source>The highest mark (at first 100)</source>
        <translation>La nota máxima (inicialmente 100)</translation>
    </message>
    <message>
        <source>The lowest (at first 0)</source>
        <translation>La mínima (inicialmente 0)</translation>
    </message>
    <message>
        <source>What marks are rounded to (at first 1)</source>
        <translation>El paso al que se redondean las notas (inicialmente 1)</translation>
    </message>
    <message>
        <source>Where each starts: &quot;A=90%, B=80%, C=70%, F=0&quot;</source>
        <translation>Dónde empieza cada una: &quot;A=90%, B=80%, C=70%, F=0&quot;</translation>
    </message>
    <message>
        <source>Mark items yourself, as examples for the rest</source>
        <translation>Calificar textos a mano, como ejemplos para los demás</translation>
    </message>
    <message>
        <source>Points, a percentage or a letter; nothing after = takes a mark back</source>
        <translation>Puntos, un porcentaje o una letra; sin nada tras =, se retira la nota</translation>
    </message>
    <message>
        <source>Take an override back</source>
        <translation>Retirar un ajuste manual</translation>
    </message>
    <message>
        <source>Change one mark, and no other</source>
        <translation>Cambiar una nota y ninguna otra</translation>
    </message>
    <message>
        <source>Points, a percentage or a letter</source>
        <translation>Puntos, un porcentaje o una letra</translation>
    </message>
    <message>
        <source>Why; it is needed, and goes into the log</source>
        <translation>El motivo; es obligatorio y queda en el registro</translation>
    </message>
    <message>
        <source>Turn the scores into marks</source>
        <translation>Convertir las puntuaciones en notas</translation>
    </message>
    <message>
        <source>By itself, it lists the marks, and suggests items to mark yourself.</source>
        <translation>Sin más argumentos, muestra las notas y sugiere textos para calificar a mano.</translation>
    </message>
    <message>
        <source>Show the price table, or change it</source>
        <translation>Mostrar o cambiar la tabla de precios</translation>
    </message>
    <message>
        <source>Prices are US dollars per million tokens, and hold for all your projects.</source>
        <translation>Los precios son en dólares estadounidenses por millón de tokens y valen para todos sus proyectos.</translation>
    </message>
    <message>
        <source>Add a model&apos;s price, or change it</source>
        <translation>Añadir o cambiar el precio de un modelo</translation>
    </message>
    <message>
        <source>Its name, as given to --model</source>
        <translation>Su nombre, tal como se indica en --model</translation>
    </message>
    <message>
        <source>For a million tokens sent</source>
        <translation>Por millón de tokens enviados</translation>
    </message>
    <message>
        <source>For a million tokens of answer</source>
        <translation>Por millón de tokens de respuesta</translation>
    </message>
    <message>
        <source>For a million tokens read from the provider&apos;s cache</source>
        <translation>Por millón de tokens leídos de la caché del proveedor</translation>
    </message>
    <message>
        <source>A price needs both --input and --output.</source>
        <translation>Un precio requiere tanto --input como --output.</translation>
    </message>
    <message>
        <source>Write the class report, or one item&apos;s record for an appeal</source>
        <translation>Crear el informe de la clase, o el expediente de un texto para una reclamación</translation>
    </message>
    <message>
        <source>The item whose record is wanted</source>
        <translation>El texto cuyo expediente se desea</translation>
    </message>
    <message>
        <source>A .pdf or .html file (default: print it)</source>
        <translation>Un archivo .pdf o .html (por defecto: mostrarlo)</translation>
    </message>
    <message>
        <source>A report (.pdf, .html) or a table (.csv, .xlsx) (default: print it)</source>
        <translation>Un informe (.pdf, .html) o una tabla (.csv, .xlsx) (por defecto: mostrarlo)</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilidad</translation>
    </message>
    <message>
        <source>Cited</source>
        <translation>Menciones</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Formulación</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Every item with a text already has its scores.</source>
        <translation>Todos los elementos con texto ya tienen sus puntuaciones.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Exchange requests and answers through files, or cancel a batch</source>
        <translation>Intercambiar solicitudes y respuestas mediante archivos, o cancelar un lote</translation>
    </message>
    <message>
        <source>Run a step with --offline, export, have the file answered, import, and run the step
again, until it finishes. Both files are in OpenAI&apos;s batch format.</source>
        <translation>Ejecute un paso con --offline, exporte, obtenga las respuestas, impórtelas y repita el paso
hasta que termine. Ambos archivos usan el formato de lotes de OpenAI.</translation>
    </message>
    <message>
        <source>Write the requests that have no answer</source>
        <translation>Guardar las solicitudes sin respuesta</translation>
    </message>
    <message>
        <source>The JSON Lines file to write</source>
        <translation>El archivo JSON Lines que se creará</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Indique con -o el archivo que se creará.</translation>
    </message>
    <message>
        <source>Take in a file of answers</source>
        <translation>Importar un archivo de respuestas</translation>
    </message>
    <message>
        <source>A JSON Lines file of answers, in any order</source>
        <translation>Un archivo JSON Lines de respuestas, en cualquier orden</translation>
    </message>
    <message>
        <source>Stop the open batches, and keep what they have answered</source>
        <translation>Detener los lotes abiertos y conservar lo que ya respondieron</translation>
    </message>
    <message>
        <source>There is no pair of texts left to judge.</source>
        <translation>No queda ningún par de textos por juzgar.</translation>
    </message>
    <message numerus="yes">
        <source>You have judged %Ln pair(s).</source>
        <translation>
            <numerusform>Ha juzgado %Ln par.</numerusform>
            <numerusform>Ha juzgado %Ln pares.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs a second look.</source>
        <translation>Nada requiere una segunda lectura.</translation>
    </message>
    <message>
        <source>Judge pairs yourself, and see what needs a second look</source>
        <translation>Juzgar pares a mano y ver qué requiere una segunda lectura</translation>
    </message>
    <message>
        <source>By itself, it says how often the model agrees with you, and lists what to look at.</source>
        <translation>Sin más argumentos, indica con qué frecuencia coincide el modelo con usted y qué conviene revisar.</translation>
    </message>
    <message>
        <source>Print a pair of texts to judge</source>
        <translation>Mostrar un par de textos para juzgarlo</translation>
    </message>
    <message>
        <source>Give your verdict on a pair</source>
        <translation>Dar su veredicto sobre un par</translation>
    </message>
    <message>
        <source>The item that you read as A</source>
        <translation>El texto que leyó como A</translation>
    </message>
    <message>
        <source>The item that you read as B</source>
        <translation>El texto que leyó como B</translation>
    </message>
    <message>
        <source>A or B</source>
        <translation>A o B</translation>
    </message>
    <message>
        <source>Take your last verdict back</source>
        <translation>Retirar su último veredicto</translation>
    </message>
    <message>
        <source>Compare, group and fit: from items to a rubric</source>
        <translation>Comparar, agrupar y ajustar: de los textos a una rúbrica</translation>
    </message>
    <message>
        <source>Score late items on the frozen scale</source>
        <translation>Puntuar textos tardíos en la escala fijada</translation>
    </message>
    <message>
        <source>Use this project&apos;s scale, creating PROJECT if needed</source>
        <translation>Usar la escala de este proyecto, creando PROJECT si hace falta</translation>
    </message>
    <message>
        <source>Do not check that the judge still agrees with the scale</source>
        <translation>No comprobar que el juez sigue coincidiendo con la escala</translation>
    </message>
    <message>
        <source>What the texts are for: the essay question or the job</source>
        <translation>Para qué son los textos: el tema del ensayo o el puesto de trabajo</translation>
    </message>
    <message>
        <source>Settings that suit essays, letters or other texts</source>
        <translation>Configuración para ensayos (essays), cartas (letters) u otros textos (other)</translation>
    </message>
    <message>
        <source>Chooses the random pairs (default %1)</source>
        <translation>Determina los pares al azar (por defecto: %1)</translation>
    </message>
    <message>
        <source>Off scores only the features that you added (default on)</source>
        <translation>Con off solo se puntúan los criterios que usted añadió (por defecto: on)</translation>
    </message>
    <message>
        <source>Cluster citations with this model of the same endpoint; &quot;&quot; for none</source>
        <translation>Agrupar las menciones con este modelo del mismo endpoint; &quot;&quot; para ninguno</translation>
    </message>
    <message>
        <source>The API&apos;s base URL, such as http://127.0.0.1:8080/v1</source>
        <translation>La URL base de la API, como http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>The model that judges; for the provider local, a GGUF file</source>
        <translation>El modelo que juzga; con el proveedor local, un archivo GGUF</translation>
    </message>
    <message>
        <source>One of %1 (default: by endpoint)</source>
        <translation>Uno de estos: %1 (por defecto: según el endpoint)</translation>
    </message>
    <message>
        <source>The most calls at once (default: by provider)</source>
        <translation>Máximo de llamadas simultáneas (por defecto: según el proveedor)</translation>
    </message>
    <message>
        <source>Stop before the project&apos;s total cost passes this</source>
        <translation>Detenerse antes de que el costo total del proyecto supere este valor</translation>
    </message>
    <message>
        <source>Lift the cost cap</source>
        <translation>Quitar el tope de gasto</translation>
    </message>
    <message>
        <source>The model&apos;s context in tokens (default, or 0: ask the server)</source>
        <translation>El contexto del modelo en tokens (por defecto, o con 0: preguntar al servidor)</translation>
    </message>
    <message>
        <source>Let the key go unencrypted to this endpoint</source>
        <translation>Permitir enviar la clave sin cifrar a este endpoint</translation>
    </message>
    <message>
        <source>Where that program is, for the provider local</source>
        <translation>Dónde está ese programa, para el proveedor local</translation>
    </message>
    <message>
        <source>The key comes from PAIRMARK_API_KEY, or else from the system keychain.
Options are remembered in the project. Stop at any time with Ctrl+C: run again,
the command asks only for the answers that are missing.</source>
        <translation>La clave se toma de PAIRMARK_API_KEY o, en su defecto, del llavero del sistema.
Las opciones se guardan en el proyecto. Puede parar cuando quiera con Ctrl+C: al repetirlo,
el comando solo pide las respuestas que faltan.</translation>
    </message>
    <message>
        <source>This time, use the provider&apos;s half-price batch service</source>
        <translation>Esta vez, usar el servicio de lotes a mitad de precio del proveedor</translation>
    </message>
    <message>
        <source>This time, only queue the requests: see the requests command</source>
        <translation>Esta vez, solo poner en cola las solicitudes: consulte el comando requests</translation>
    </message>
    <message>
        <source>How scores are estimated: calibrated (default) or paper</source>
        <translation>Cómo se estiman las puntuaciones: calibrated (por defecto) o paper</translation>
    </message>
    <message>
        <source>The paper estimator&apos;s penalty on scores (default %1)</source>
        <translation>La penalización de las puntuaciones en el estimador paper (por defecto: %1)</translation>
    </message>
    <message>
        <source>Drop features below this, from 0 to 1 (default %1)</source>
        <translation>Descartar los criterios por debajo de este valor, de 0 a 1 (por defecto: %1)</translation>
    </message>
    <message>
        <source>Only the paper&apos;s estimator has a lambda; add --estimator paper.</source>
        <translation>Solo el estimador del artículo tiene lambda; añada --estimator paper.</translation>
    </message>
    <message>
        <source>Choose --batch or --offline, not both.</source>
        <translation>Elija --batch o --offline, no ambos.</translation>
    </message>
    <message>
        <source>Buy more comparisons on just some features</source>
        <translation>Comprar más comparaciones solo sobre algunos criterios</translation>
    </message>
    <message>
        <source>Buy more comparisons for items that are too close to call</source>
        <translation>Comprar más comparaciones para textos demasiado igualados</translation>
    </message>
    <message>
        <source>Show where a project stands, even during a run</source>
        <translation>Mostrar el estado de un proyecto, incluso durante una ejecución</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Mostrar un único objeto JSON</translation>
    </message>
    <message>
        <source>%1 (default %2)</source>
        <translation>%1 (por defecto: %2)</translation>
    </message>
    <message>
        <source>Measures perplexity: a GGUF file, or a model on a server such as vLLM</source>
        <translation>Mide la perplejidad: un archivo GGUF o un modelo en un servidor como vLLM</translation>
    </message>
    <message>
        <source>That server, if not the judge&apos;s; its key is PAIRMARK_SCORER_KEY</source>
        <translation>Ese servidor, si no es el del juez; su clave es PAIRMARK_SCORER_KEY</translation>
    </message>
    <message>
        <source>A GGUF file, or an embedding model at the judge&apos;s endpoint</source>
        <translation>Un archivo GGUF o un modelo de embeddings en el endpoint del juez</translation>
    </message>
    <message>
        <source>The most traits to select</source>
        <translation>Máximo de rasgos que seleccionar</translation>
    </message>
    <message>
        <source>Find them on just these items; &quot;&quot; for all</source>
        <translation>Buscarlos solo en estos textos; &quot;&quot; para todos</translation>
    </message>
    <message>
        <source>Find them on just the shortlist of K; 0 for all</source>
        <translation>Buscarlos solo en la preselección de K; 0 para todos</translation>
    </message>
    <message>
        <source>Find them on at most this many items</source>
        <translation>Buscarlos como máximo en este número de textos</translation>
    </message>
    <message>
        <source>Other texts to set each one against</source>
        <translation>Otros textos con los que contrastar cada uno</translation>
    </message>
    <message>
        <source>Traits to propose for each</source>
        <translation>Rasgos que proponer para cada uno</translation>
    </message>
    <message>
        <source>Proposals to keep and check; 0 for one for each item</source>
        <translation>Propuestas que conservar y comprobar; 0 para una por texto</translation>
    </message>
    <message>
        <source>Traits to check in one call</source>
        <translation>Rasgos que comprobar por llamada</translation>
    </message>
    <message>
        <source>Drop those true of fewer of the items</source>
        <translation>Descartar los que se cumplan en una proporción menor de textos</translation>
    </message>
    <message>
        <source>How much of each text is scored</source>
        <translation>Cuánto se puntúa de cada texto</translation>
    </message>
    <message>
        <source>Race the candidates (default), or try all on every text</source>
        <translation>Eliminar candidatos por rondas (por defecto), o probarlos todos en cada texto</translation>
    </message>
    <message>
        <source>Propose, thin out, check and select</source>
        <translation>Proponer, depurar, comprobar y seleccionar</translation>
    </message>
    <message>
        <source>Check new items, or traits that you added</source>
        <translation>Comprobar textos nuevos o rasgos que usted añadió</translation>
    </message>
    <message>
        <source>Rate the items on the traits, model the preferences, and rank</source>
        <translation>Valorar los textos según los rasgos, modelar las preferencias y ordenar</translation>
    </message>
    <message>
        <source>List traits of your own</source>
        <translation>Añadir rasgos propios a la lista</translation>
    </message>
    <message>
        <source>Take those off the list again</source>
        <translation>Volver a quitarlos de la lista</translation>
    </message>
    <message>
        <source>Add traits to the rubric, as features</source>
        <translation>Añadir rasgos a la rúbrica como criterios</translation>
    </message>
    <message>
        <source>Write the table of which items have which traits</source>
        <translation>Guardar la tabla de qué textos tienen qué rasgos</translation>
    </message>
    <message>
        <source>Just the items that have all of these</source>
        <translation>Solo los textos que tienen todos estos</translation>
    </message>
    <message>
        <source>proposed, candidates or listed (default)</source>
        <translation>proposed, candidates o listed (por defecto)</translation>
    </message>
    <message>
        <source>The stage must be proposed, candidates or listed.</source>
        <translation>La etapa debe ser proposed, candidates o listed.</translation>
    </message>
    <message>
        <source>Describe the pile by yes/no traits</source>
        <translation>Describir el conjunto con rasgos de sí o no</translation>
    </message>
    <message>
        <source>By itself, it lists the traits.</source>
        <translation>Sin más argumentos, muestra los rasgos.</translation>
    </message>
    <message>
        <source>Make the change that was last undone</source>
        <translation>Rehacer el último cambio deshecho</translation>
    </message>
    <message>
        <source>Show how likely it is that one item beats another</source>
        <translation>Mostrar la probabilidad de que un texto supere a otro</translation>
    </message>
    <message>
        <source>Another&apos;s</source>
        <translation>El de otro texto</translation>
    </message>
    <message>
        <source>Show the comparisons behind an item&apos;s score</source>
        <translation>Mostrar las comparaciones en que se basa la puntuación de un texto</translation>
    </message>
    <message>
        <source>A feature&apos;s name (default: the overall score)</source>
        <translation>El nombre de un criterio (por defecto: la puntuación global)</translation>
    </message>
    <message>
        <source>A project file to open</source>
        <translation>Un archivo de proyecto que abrir</translation>
    </message>
    <message>
        <source>Cancelled; every answer received so far is saved.</source>
        <translation>Cancelado; se guardaron todas las respuestas recibidas hasta ahora.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an encoding.</source>
        <translation>«%1» no es el nombre de una codificación.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1: %L2 de %L3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, en pausa</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, tiempo restante: aprox. %2</translation>
    </message>
    <message>
        <source>%1, %2 spent</source>
        <translation>%1, gasto: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hora</numerusform>
            <numerusform>%n horas</numerusform>
        </translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1 USD</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 style rules</source>
        <translation>supera el límite de %L1 reglas de estilo</translation>
    </message>
    <message>
        <source>it is damaged, or not really a .%1 file</source>
        <translation>está dañado o no es realmente un archivo .%1</translation>
    </message>
    <message>
        <source>it is not %1 text; save it as UTF-8, or name its encoding (for example windows-1252)</source>
        <translation>no es texto %1; guárdelo como UTF-8 o indique su codificación (por ejemplo, windows-1252)</translation>
    </message>
    <message>
        <source>it is not a word processor&apos;s document</source>
        <translation>no es un documento de un procesador de textos</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>está protegido con contraseña</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>está dañado o incompleto</translation>
    </message>
    <message>
        <source>its markup is nested deeper than the limit of %1</source>
        <translation>su marcado supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>its text is longer than the limit of %L1 characters</source>
        <translation>su texto supera el límite de %L1 caracteres</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 columns</source>
        <translation>supera el límite de %L1 columnas</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 MB</source>
        <translation>supera el límite de %L1 MB</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>it is not a JSON array of objects</source>
        <translation>no es un array JSON de objetos</translation>
    </message>
    <message>
        <source>line %1 is not a JSON object</source>
        <translation>la línea %1 no es un objeto JSON</translation>
    </message>
    <message>
        <source>it is in Word&apos;s old format; save it as .docx, or install LibreOffice</source>
        <translation>está en el formato antiguo de Word; guárdelo como .docx o instale LibreOffice</translation>
    </message>
    <message>
        <source>LibreOffice could not convert it; save it as .docx</source>
        <translation>LibreOffice no pudo convertirlo; guárdelo como .docx</translation>
    </message>
    <message>
        <source>a page has more than the limit of %L1 characters</source>
        <translation>una página supera el límite de %L1 caracteres</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 pages</source>
        <translation>supera el límite de %L1 páginas</translation>
    </message>
    <message>
        <source>two of its bookmarks lead to page %1; split it by page ranges</source>
        <translation>dos de sus marcadores llevan a la página %1; divídalo por intervalos de páginas</translation>
    </message>
    <message>
        <source>its code page, %1, is not known</source>
        <translation>su página de códigos, %1, es desconocida</translation>
    </message>
    <message>
        <source>it is not an Excel workbook</source>
        <translation>no es un libro de Excel</translation>
    </message>
    <message>
        <source>Cannot write to the folder for temporary files.</source>
        <translation>No se puede escribir en la carpeta de archivos temporales.</translation>
    </message>
    <message>
        <source>Row %L1 has a text longer than the 32,767 characters that Excel allows in a cell; export it as CSV.</source>
        <translation>La fila %L1 tiene un texto que supera los 32 767 caracteres que Excel admite por celda; exporte como CSV.</translation>
    </message>
    <message>
        <source>The table is larger than Excel allows; export it as CSV.</source>
        <translation>La tabla es mayor de lo que admite Excel; expórtela como CSV.</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %L1 MB</source>
        <translation>descomprimido supera el límite de %L1 MB</translation>
    </message>
    <message>
        <source>“%1” has frozen scores, and its text has changed; import it under another name, or choose to replace the earlier text (--replace).</source>
        <translation>«%1» tiene puntuaciones fijadas y su texto cambió; impórtelo con otro nombre o elija reemplazar el texto anterior (--replace).</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>row %1 has the id “%2” too</source>
        <translation>la fila %1 también tiene el ID «%2»</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that Pairmark reads.</source>
        <translation>%1 no es un tipo de archivo que Pairmark pueda leer.</translation>
    </message>
    <message>
        <source>%1 is only a link; download what it points to.</source>
        <translation>%1 es solo un enlace; descargue el archivo al que apunta.</translation>
    </message>
    <message>
        <source>%1 is a scan or a picture, with no text to read.</source>
        <translation>%1 es un escaneo o una imagen, sin texto que leer.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 has much the same text as %2.</source>
        <translation>%1 tiene casi el mismo texto que %2.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Dividiendo</translation>
    </message>
    <message>
        <source>%1 (pages %2)</source>
        <translation>%1 (páginas %2)</translation>
    </message>
    <message numerus="yes">
        <source>leave out %Ln item(s)</source>
        <translation>
            <numerusform>excluir %Ln texto</numerusform>
            <numerusform>excluir %Ln textos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include %Ln item(s)</source>
        <translation>
            <numerusform>incluir %Ln texto</numerusform>
            <numerusform>incluir %Ln textos</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>“%1” is empty</source>
        <translation>«%1» está en blanco</translation>
    </message>
    <message>
        <source>It is not clear which of the columns %1 to use; name one.</source>
        <translation>No está claro cuál de las columnas %1 usar; indique una.</translation>
    </message>
    <message>
        <source>%1 needs a column of preferred texts and one of rejected ones; name two of %2.</source>
        <translation>%1 necesita una columna de textos preferidos y otra de rechazados; indique dos de estas: %2.</translation>
    </message>
    <message>
        <source>“%1” does not say how to split a PDF; give “bookmarks”, “every 2” or rising page ranges such as “1-2,3,4-6”.</source>
        <translation>«%1» no indica cómo dividir un PDF; escriba «bookmarks», «every 2» o intervalos de páginas crecientes, como «1-2,3,4-6».</translation>
    </message>
    <message numerus="yes">
        <source>its %Ln page(s) do not fit that split</source>
        <translation>
            <numerusform>tiene %Ln página, lo que no encaja con esa división</numerusform>
            <numerusform>tiene %Ln páginas, lo que no encaja con esa división</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no bookmarks; split it by page ranges</source>
        <translation>no tiene marcadores; divídalo por intervalos de páginas</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to another text, from another file; change the ids, or choose to replace the earlier texts (--replace).</source>
        <translation>El ID «%1» ya pertenece a otro texto, de otro archivo; cambie los ID o elija reemplazar los textos anteriores (--replace).</translation>
    </message>
    <message>
        <source>“%1” is not a weight such as 2, 0.5 or 25%</source>
        <translation>«%1» no es un peso como 2, 0.5 o 25%</translation>
    </message>
    <message>
        <source>the feature has no name</source>
        <translation>el criterio no tiene nombre</translation>
    </message>
    <message>
        <source>%1 needs just one column of names, called “feature” or “criterion”; it has %2.</source>
        <translation>%1 necesita una sola columna de nombres, llamada «feature» o «criterion»; tiene %2.</translation>
    </message>
    <message>
        <source>Finding files</source>
        <translation>Buscando archivos</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>los archivos comprimidos superan el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>the archives inside archives come to more than the limit of %L1 MB</source>
        <translation>los archivos comprimidos que hay dentro de otros superan el límite de %L1 MB</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 files.</source>
        <translation>Se supera el límite de %L1 archivos.</translation>
    </message>
    <message>
        <source>There is nothing to import in %1.</source>
        <translation>No hay nada que importar en %1.</translation>
    </message>
    <message>
        <source>None of the %1 files can be imported:
%2</source>
        <translation>No se puede importar ninguno de los %1 archivos:
%2</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Leyendo archivos</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 items.</source>
        <translation>Se supera el límite de %L1 textos.</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>pegado</translation>
    </message>
    <message>
        <source>a quoted cell is not closed, or a quotation mark inside it is not doubled</source>
        <translation>una celda entre comillas no está cerrada, o contiene unas comillas sin duplicar</translation>
    </message>
    <message>
        <source>it is not clear which sheet to use; name one of %1 as the sheet</source>
        <translation>no está claro qué hoja usar; indique una de estas: %1</translation>
    </message>
    <message>
        <source>Reading rows</source>
        <translation>Leyendo filas</translation>
    </message>
    <message>
        <source>it is in Excel&apos;s old format; save it as .xlsx</source>
        <translation>está en el formato antiguo de Excel; guárdelo como .xlsx</translation>
    </message>
    <message>
        <source>%1 has two columns called “%2”.</source>
        <translation>%1 tiene dos columnas llamadas «%2».</translation>
    </message>
    <message>
        <source>%1 has no column “%2”; it has %3.</source>
        <translation>%1 no tiene la columna «%2»; tiene %3.</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds the ids; name one of %2 as the id column.</source>
        <translation>No está claro qué columna de %1 contiene los ID; indique una de estas como columna de ID: %2.</translation>
    </message>
    <message>
        <source>%1, row %2: %3.</source>
        <translation>%1, fila %2: %3.</translation>
    </message>
    <message>
        <source>there are more cells than the header has; a text that contains the separator must be in quotation marks</source>
        <translation>hay más celdas que en el encabezado; un texto que contenga el separador debe ir entre comillas</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 no tiene filas bajo el encabezado.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 columns.</source>
        <translation>%1 supera el límite de %2 columnas.</translation>
    </message>
    <message>
        <source>Column %1 of %2 needs another name: a feature cannot be called “%3”.</source>
        <translation>La columna %1 de %2 necesita otro nombre: un criterio no puede llamarse «%3».</translation>
    </message>
    <message>
        <source>line %1 is not an object with “first”, “second” and “criteria”, each with a “name” and “stronger” A or B</source>
        <translation>la línea %1 no es un objeto con «first», «second» y «criteria», cada uno de estos con «name» y con «stronger» igual a A o B</translation>
    </message>
    <message>
        <source>“first” and “second” must name two different items</source>
        <translation>«first» y «second» deben indicar dos textos distintos</translation>
    </message>
    <message>
        <source>the batch ended before its turn came</source>
        <translation>el lote terminó antes de que llegara su turno</translation>
    </message>
    <message>
        <source>the reply names no batch</source>
        <translation>la respuesta no indica ningún lote</translation>
    </message>
    <message>
        <source>The batch service&apos;s reply cannot be read; run again to go on.</source>
        <translation>No se puede leer la respuesta del servicio de lotes; vuelva a ejecutar para continuar.</translation>
    </message>
    <message>
        <source>The provider cannot find an open batch or its results; use the key that submitted it, or cancel the batch (requests cancel).</source>
        <translation>El proveedor no encuentra un lote abierto o sus resultados; use la clave con la que se envió o cancele el lote (requests cancel).</translation>
    </message>
    <message>
        <source>The batch service cannot be used: %1; run again to go on.</source>
        <translation>No se puede usar el servicio de lotes: %1; vuelva a ejecutar para continuar.</translation>
    </message>
    <message>
        <source>Submitting a batch</source>
        <translation>Enviando un lote</translation>
    </message>
    <message numerus="yes">
        <source>Submitted a batch of %Ln request(s). It may take up to a day; you can stop waiting, and run again later to collect it.</source>
        <translation>
            <numerusform>Se envió un lote de %Ln solicitud. Puede tardar hasta un día; puede dejar de esperar y volver a ejecutar más tarde para recogerlo.</numerusform>
            <numerusform>Se envió un lote de %Ln solicitudes. Puede tardar hasta un día; puede dejar de esperar y volver a ejecutar más tarde para recogerlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The batch was not accepted: %1.</source>
        <translation>No se aceptó el lote: %1.</translation>
    </message>
    <message>
        <source>A batch at %1 is still open; go back to that endpoint to collect or cancel it.</source>
        <translation>Sigue abierto un lote en %1; vuelva a ese endpoint para recogerlo o cancelarlo.</translation>
    </message>
    <message>
        <source>%1, in a batch</source>
        <translation>%1, en un lote</translation>
    </message>
    <message numerus="yes">
        <source>The provider no longer has a batch of %Ln request(s); the next run asks again.</source>
        <translation>
            <numerusform>El proveedor ya no tiene un lote de %Ln solicitud; se pedirá de nuevo en la próxima ejecución.</numerusform>
            <numerusform>El proveedor ya no tiene un lote de %Ln solicitudes; se pedirán de nuevo en la próxima ejecución.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Cancelando</translation>
    </message>
    <message>
        <source>the batch&apos;s results leave it out</source>
        <translation>no figura en los resultados del lote</translation>
    </message>
    <message>
        <source>The judge cannot be used: %1.</source>
        <translation>No se puede usar el juez: %1.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>no se indicó el motivo</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text of at most %L2 MB.</source>
        <translation>%1 no es texto UTF-8 de %L2 MB como máximo.</translation>
    </message>
    <message>
        <source>the reply does not hold an embedding for each text</source>
        <translation>la respuesta no contiene un embedding por cada texto</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Calculando embeddings</translation>
    </message>
    <message>
        <source>“%1” has given embeddings of different sizes; is it still the same model?</source>
        <translation>«%1» devolvió embeddings de distintos tamaños; ¿sigue siendo el mismo modelo?</translation>
    </message>
    <message>
        <source>The endpoint must be a plain URL, with no password or query in it.</source>
        <translation>El endpoint debe ser una URL simple, sin contraseña ni parámetros de consulta.</translation>
    </message>
    <message>
        <source>The endpoint must be a URL such as http://127.0.0.1:8080/v1.</source>
        <translation>El endpoint debe ser una URL como http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>cannot reach %1 (%2)</source>
        <translation>no se puede conectar con %1 (%2)</translation>
    </message>
    <message>
        <source>the connection to %1 ended before the answer came</source>
        <translation>la conexión con %1 terminó antes de que llegara la respuesta</translation>
    </message>
    <message>
        <source>The key would cross the network unencrypted to %1; use https, use no key, or allow plain HTTP for that server.</source>
        <translation>La clave viajaría sin cifrar por la red hasta %1; use https, no use clave o permita HTTP sin cifrar para ese servidor.</translation>
    </message>
    <message>
        <source>The key contains a space or another character that no key has.</source>
        <translation>La clave contiene un espacio u otro carácter impropio de una clave.</translation>
    </message>
    <message>
        <source>%1 pointed to another server, %2, which Pairmark will not contact.</source>
        <translation>%1 remitió a otro servidor, %2, con el que Pairmark no se conectará.</translation>
    </message>
    <message>
        <source>Cannot list the models: %1.</source>
        <translation>No se puede obtener la lista de modelos: %1.</translation>
    </message>
    <message>
        <source>Stopped at %1, and up to %3 for calls whose replies were lost, because one more call could pass the cost cap of %2; raise the cap to go on.</source>
        <translation>Se detuvo en %1, más un máximo de %3 por llamadas cuyas respuestas se perdieron, porque otra llamada podría superar el tope de gasto de %2; suba el tope para continuar.</translation>
    </message>
    <message>
        <source>Stopped at %1, because one more call could pass the cost cap of %2; raise the cap to go on.</source>
        <translation>Se detuvo en %1 porque otra llamada podría superar el tope de gasto de %2; suba el tope para continuar.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Cargando el modelo</translation>
    </message>
    <message>
        <source>llama-server stopped before it was ready: %1.</source>
        <translation>llama-server se detuvo antes de estar listo: %1.</translation>
    </message>
    <message>
        <source>llama-server was not found; install llama.cpp (“brew install llama.cpp” on macOS or Linux, “winget install llama.cpp” on Windows, or “conda install -c conda-forge llama.cpp”), and tell Pairmark where it is if it is not on the PATH.</source>
        <translation>No se encontró llama-server; instale llama.cpp («brew install llama.cpp» en macOS o Linux, «winget install llama.cpp» en Windows, o «conda install -c conda-forge llama.cpp») e indique a Pairmark su ubicación si no está en el PATH.</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 no es un programa.</translation>
    </message>
    <message>
        <source>%1 is a free model (Apache-2.0 licence) that needs about 6 GB of memory. The download is 2.5 GB, from %2 to %3.</source>
        <translation>%1 es un modelo gratuito (licencia Apache-2.0) que necesita unos 6 GB de memoria. Se descargan 2,5 GB, de %2 a %3.</translation>
    </message>
    <message>
        <source>Downloading, in MB</source>
        <translation>Descargando, en MB</translation>
    </message>
    <message>
        <source>The download stopped (%1); start it again to go on.</source>
        <translation>La descarga se detuvo (%1); iníciela de nuevo para continuar.</translation>
    </message>
    <message>
        <source>the connection closed</source>
        <translation>se cerró la conexión</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>pairmark-llama stopped</source>
        <translation>pairmark-llama se detuvo</translation>
    </message>
    <message>
        <source>its probabilities make no sense</source>
        <translation>sus probabilidades no tienen sentido</translation>
    </message>
    <message>
        <source>it does not return the probabilities of the prompt&apos;s own tokens</source>
        <translation>no devuelve las probabilidades de los tokens del propio prompt</translation>
    </message>
    <message>
        <source>“%1” at %2 cannot measure perplexity: %3. vLLM can, and so can a GGUF model file on this computer.</source>
        <translation>«%1», en %2, no puede medir la perplejidad: %3. Sí pueden hacerlo vLLM o un archivo de modelo GGUF en este equipo.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no usable answer (%1); run again to retry.</source>
        <translation>
            <numerusform>%n solicitud no obtuvo una respuesta utilizable (%1); vuelva a ejecutar para reintentar.</numerusform>
            <numerusform>%n solicitudes no obtuvieron una respuesta utilizable (%1); vuelva a ejecutar para reintentar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must give each model an “input” and an “output” price; mend or delete it.</source>
        <translation>%1 debe dar a cada modelo un precio «input» y otro «output»; corríjalo o elimínelo.</translation>
    </message>
    <message>
        <source>A price cannot be negative.</source>
        <translation>Un precio no puede ser negativo.</translation>
    </message>
    <message>
        <source>the account has no credit or quota left (%1)</source>
        <translation>la cuenta se quedó sin saldo o sin cuota (%1)</translation>
    </message>
    <message>
        <source>the provider&apos;s moderation turned a text down (%1)</source>
        <translation>la moderación del proveedor rechazó un texto (%1)</translation>
    </message>
    <message>
        <source>the key is missing or was not accepted (%1)</source>
        <translation>falta la clave o no se aceptó (%1)</translation>
    </message>
    <message>
        <source>the endpoint or the model was not found (%1)</source>
        <translation>no se encontró el endpoint o el modelo (%1)</translation>
    </message>
    <message>
        <source>the rate limit was reached (%1)</source>
        <translation>se alcanzó el límite de solicitudes (%1)</translation>
    </message>
    <message>
        <source>the texts are too long for the model (%1)</source>
        <translation>los textos son demasiado largos para el modelo (%1)</translation>
    </message>
    <message>
        <source>the server is busy or failing (%1)</source>
        <translation>el servidor está ocupado o falla (%1)</translation>
    </message>
    <message>
        <source>the server rejected the request (%1)</source>
        <translation>el servidor rechazó la solicitud (%1)</translation>
    </message>
    <message>
        <source>the server read only %1 of about %2 tokens; give the model a longer context</source>
        <translation>el servidor solo leyó %1 de unos %2 tokens; dé al modelo un contexto más largo</translation>
    </message>
    <message>
        <source>the answer was cut off at the limit on its length</source>
        <translation>la respuesta se cortó al llegar a su longitud máxima</translation>
    </message>
    <message>
        <source>the model refused to answer</source>
        <translation>el modelo se negó a responder</translation>
    </message>
    <message>
        <source>the reply is not in the provider&apos;s format</source>
        <translation>la respuesta no tiene el formato del proveedor</translation>
    </message>
    <message>
        <source>There is no provider “%1”; choose one of %2.</source>
        <translation>No existe el proveedor «%1»; elija uno de estos: %2.</translation>
    </message>
    <message>
        <source>Stopped, because the server takes no calls at all: %1.</source>
        <translation>Se detuvo porque el servidor no acepta ninguna llamada: %1.</translation>
    </message>
    <message>
        <source>Stopped, because one request after another fails: %1.</source>
        <translation>Se detuvo porque las solicitudes fallan una tras otra: %1.</translation>
    </message>
    <message>
        <source>the answer is not the JSON that was asked for</source>
        <translation>la respuesta no es el JSON que se pidió</translation>
    </message>
    <message>
        <source>the answer has no valid “%1”</source>
        <translation>la respuesta no tiene un valor válido de «%1»</translation>
    </message>
    <message>
        <source>The items have no column “%1”; attach a table that has it.</source>
        <translation>Los textos no tienen la columna «%1»; adjunte una tabla que la tenga.</translation>
    </message>
    <message>
        <source>The items have no column “%1”; they have %2.</source>
        <translation>Los textos no tienen la columna «%1»; tienen %2.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Pairmark; update Pairmark to open it.</source>
        <translation>%1 se guardó con una versión más reciente de Pairmark; actualice Pairmark para abrirlo.</translation>
    </message>
    <message>
        <source>Another Pairmark is working on %1; wait for it to finish, or stop it.</source>
        <translation>Otro Pairmark está trabajando en %1; espere a que termine o deténgalo.</translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1.</source>
        <translation>No se puede escribir en la carpeta temporal %1.</translation>
    </message>
    <message>
        <source>The project %1 does not exist.</source>
        <translation>El proyecto %1 no existe.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>La carpeta %1 no existe.</translation>
    </message>
    <message>
        <source>%1 already exists; open it, or choose another name.</source>
        <translation>%1 ya existe; ábralo o elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is not a Pairmark project.</source>
        <translation>%1 no es un proyecto de Pairmark.</translation>
    </message>
    <message>
        <source>%1 is damaged; restore it from a copy.</source>
        <translation>%1 está dañado; restáurelo a partir de una copia.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full; free some space and try again, and nothing saved so far is lost.</source>
        <translation>El disco que contiene %1 está lleno; libere espacio e inténtelo de nuevo. No se perderá nada de lo ya guardado.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked.</source>
        <translation>Otro programa mantiene bloqueado %1.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf or .html, and %1 does not.</source>
        <translation>El nombre de un informe debe terminar en .pdf o .html, y no es el caso de %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>alta</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>aceptable</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>insuficiente</translation>
    </message>
    <message>
        <source>No comparison has a verdict on it yet.</source>
        <translation>Aún no tiene veredicto en ninguna comparación.</translation>
    </message>
    <message>
        <source>The judge&apos;s verdicts on it could be pure chance.</source>
        <translation>Los veredictos del juez al respecto podrían ser puro azar.</translation>
    </message>
    <message>
        <source>About %1 of the differences between these scores is real, and the rest is noise.</source>
        <translation>Alrededor del %1 de las diferencias entre estas puntuaciones es real; el resto es ruido.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>age</source>
        <translation>la edad</translation>
    </message>
    <message>
        <source>gender or sexuality</source>
        <translation>el género o la sexualidad</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>el origen</translation>
    </message>
    <message>
        <source>religion</source>
        <translation>la religión</translation>
    </message>
    <message>
        <source>health or disability</source>
        <translation>la salud o la discapacidad</translation>
    </message>
    <message>
        <source>family status</source>
        <translation>la situación familiar</translation>
    </message>
    <message>
        <source>politics</source>
        <translation>la ideología política</translation>
    </message>
    <message>
        <source>dropped by you</source>
        <translation>descartado por usted</translation>
    </message>
    <message>
        <source>kept out: may reflect %1</source>
        <translation>apartado: puede reflejar %1</translation>
    </message>
    <message>
        <source>kept, not compared yet</source>
        <translation>conservado, aún sin comparar</translation>
    </message>
    <message>
        <source>dropped: never cited</source>
        <translation>descartado: sin menciones</translation>
    </message>
    <message>
        <source>kept by you</source>
        <translation>conservado por usted</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>conservado</translation>
    </message>
    <message>
        <source>dropped: low reliability</source>
        <translation>descartado: fiabilidad baja</translation>
    </message>
    <message>
        <source>dropped: could be chance</source>
        <translation>descartado: podría ser azar</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score: %2 (%3).</source>
        <translation>
            <numerusform>Se conserva %1 de %n criterio. Fiabilidad de la puntuación global: %2 (%3).</numerusform>
            <numerusform>Criterios conservados: %1 de %n. Fiabilidad de la puntuación global: %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Features need a reliability of %1, as set before comparing.</source>
        <translation>Los criterios necesitan una fiabilidad de %1, como se estableció antes de comparar.</translation>
    </message>
    <message>
        <source>Features need a reliability of %1; before comparing it was set at %2.</source>
        <translation>Los criterios necesitan una fiabilidad de %1; antes de comparar se estableció en %2.</translation>
    </message>
    <message>
        <source>Of two equal items, “%1” picks the one shown first %2% of the time (between %3% and %4%).</source>
        <translation>Entre dos textos igual de buenos, «%1» elige el que se muestra primero el %2% de las veces (entre el %3% y el %4%).</translation>
    </message>
    <message>
        <source>By feature, this runs from %1% to %2%.</source>
        <translation>Según el criterio, va del %1% al %2%.</translation>
    </message>
    <message>
        <source>late</source>
        <translation>tardío</translation>
    </message>
    <message>
        <source>not linked to the rest</source>
        <translation>sin conexión con los demás</translation>
    </message>
    <message>
        <source>few comparisons</source>
        <translation>pocas comparaciones</translation>
    </message>
    <message>
        <source>contradictory verdicts</source>
        <translation>veredictos contradictorios</translation>
    </message>
    <message>
        <source>These scores come from the simulated judge, and the letters and their writers are invented.</source>
        <translation>Estas puntuaciones proceden del juez simulado, y las cartas y sus autores son inventados.</translation>
    </message>
    <message>
        <source>Each item was compared with its partner only. A score says how it differs from that partner, and cannot be set beside a third item&apos;s.</source>
        <translation>Cada texto se comparó solo con su pareja. Su puntuación indica cuánto difiere de ella y no es comparable con la de un tercero.</translation>
    </message>
    <message>
        <source>The overall scores are mostly noise: do not grade or choose anyone by them. More comparisons, or a more capable judge, may help.</source>
        <translation>Las puntuaciones globales son sobre todo ruido: no califique ni elija a nadie con ellas. Puede ayudar hacer más comparaciones o usar un juez más capaz.</translation>
    </message>
    <message>
        <source>No feature is in the rubric.</source>
        <translation>No hay ningún criterio en la rúbrica.</translation>
    </message>
    <message>
        <source>“%1” leans strongly towards one position. The scores allow for this.</source>
        <translation>«%1» se inclina mucho por una posición. Las puntuaciones lo tienen en cuenta.</translation>
    </message>
    <message>
        <source>No chain of comparisons links these items to the rest, so their scores cannot be set beside the others&apos;: %1.</source>
        <translation>Ninguna cadena de comparaciones conecta estos textos con los demás, así que sus puntuaciones no son comparables con las del resto: %1.</translation>
    </message>
    <message>
        <source>These items have too few comparisons for a firm score: %1.</source>
        <translation>Estos textos no tienen comparaciones suficientes para una puntuación firme: %1.</translation>
    </message>
    <message>
        <source>The verdicts on these items contradict each other, so read them yourself: %1.</source>
        <translation>Los veredictos sobre estos textos se contradicen, así que léalos usted: %1.</translation>
    </message>
    <message numerus="yes">
        <source>No scores here for %n item(s), for lack of comparisons.</source>
        <translation>
            <numerusform>%n texto no tiene puntuaciones aquí por falta de comparaciones.</numerusform>
            <numerusform>%n textos no tienen puntuaciones aquí por falta de comparaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale is another project&apos;s. The scores are on it, but the ranks are among this project&apos;s items only.</source>
        <translation>La escala es de otro proyecto. Las puntuaciones están en esa escala, pero los puestos se refieren solo a los textos de este proyecto.</translation>
    </message>
    <message>
        <source>The fit did not settle, so the scores are approximate.</source>
        <translation>El ajuste estadístico no convergió, así que las puntuaciones son aproximadas.</translation>
    </message>
    <message>
        <source>%1 (reversed)</source>
        <translation>%1 (a la inversa)</translation>
    </message>
    <message>
        <source>Low: %1</source>
        <translation>Nivel bajo: %1</translation>
    </message>
    <message>
        <source>High: %1</source>
        <translation>Nivel alto: %1</translation>
    </message>
    <message>
        <source>It may reflect a writer&apos;s %1, so it counts only if you keep it.</source>
        <translation>Puede reflejar %1 de un autor, así que solo cuenta si usted lo conserva.</translation>
    </message>
    <message>
        <source>“%1” and “%2” mean much the same, and their scores correlate at %3; you could merge them.</source>
        <translation>«%1» y «%2» significan casi lo mismo y sus puntuaciones tienen una correlación de %3; podría fusionarlos.</translation>
    </message>
    <message>
        <source>“%1” says little about “%2” (%3).</source>
        <translation>«%1» dice poco sobre «%2» (%3).</translation>
    </message>
    <message>
        <source>Texts that are strong on “%1” tend to be strong on “%2” (%3).</source>
        <translation>Los textos fuertes en «%1» suelen ser fuertes en «%2» (%3).</translation>
    </message>
    <message>
        <source>Texts that are strong on “%1” tend to be weak on “%2” (%3).</source>
        <translation>Los textos fuertes en «%1» suelen ser débiles en «%2» (%3).</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Puntos fuertes</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>%1: This is among the stronger sides of your work.</source>
        <translation>%1: Es uno de los puntos más fuertes de su trabajo.</translation>
    </message>
    <message>
        <source>%1: You have most to gain here.</source>
        <translation>%1: Aquí tiene el mayor margen de mejora.</translation>
    </message>
    <message>
        <source>%1: What to aim for: %2</source>
        <translation>%1: El objetivo: %2</translation>
    </message>
    <message>
        <source>Feedback can have at most %L1 characters.</source>
        <translation>Los comentarios pueden tener %L1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>The quotation “%1” is not in this item&apos;s text.</source>
        <translation>La cita «%1» no está en este texto.</translation>
    </message>
    <message>
        <source>“%1” names another writer, and feedback must not.</source>
        <translation>«%1» nombra a otro autor, y los comentarios no deben hacerlo.</translation>
    </message>
    <message>
        <source>%1 is larger than a gradebook&apos;s limit of 100 MB.</source>
        <translation>%1 supera el límite de 100 MB de un libro de calificaciones.</translation>
    </message>
    <message>
        <source>%1 is not text in the expected encoding; export the gradebook as CSV, or name its encoding.</source>
        <translation>%1 no es texto en la codificación esperada; exporte el libro de calificaciones como CSV o indique su codificación.</translation>
    </message>
    <message>
        <source>It is not clear which column to fill in; name one of %1.</source>
        <translation>No está claro qué columna completar; indique una de estas: %1.</translation>
    </message>
    <message>
        <source>The id “%1” belongs to two students or two items, so it is not clear whose mark is whose.</source>
        <translation>El ID «%1» pertenece a dos estudiantes o a dos textos, así que no está claro de quién es cada nota.</translation>
    </message>
    <message>
        <source>The items&apos; ids are from a %1 download, and this file does not have them; use that course&apos;s gradebook or, for Moodle, the assignment&apos;s grading worksheet.</source>
        <translation>Los ID de los textos proceden de una descarga de %1 y este archivo no los tiene; use el libro de calificaciones de ese curso o, en Moodle, la hoja de calificaciones de la tarea.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>ya figura</translation>
    </message>
    <message>
        <source>has another grade, which is kept</source>
        <translation>tiene otra nota, que se conserva</translation>
    </message>
    <message>
        <source>The marks are out of %1 and the assignment is out of %2, so they are converted.</source>
        <translation>Las notas son sobre %1 y la actividad es sobre %2, así que se convierten.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>This assignment is graded on a scale of words, and only points can be filled in.</source>
        <translation>Esta actividad se califica con una escala de palabras, y solo se pueden introducir puntos.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Tiene</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>no item has this id</source>
        <translation>ningún texto tiene este ID</translation>
    </message>
    <message>
        <source>the item has no mark</source>
        <translation>el texto no tiene nota</translation>
    </message>
    <message>
        <source>the item with this id is by %1</source>
        <translation>el texto con este ID es de %1</translation>
    </message>
    <message>
        <source>%1 gradebook: %2</source>
        <translation>Libro de calificaciones de %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) to fill in. No other cell changes.</source>
        <translation>
            <numerusform>%Ln nota por introducir. No cambia ninguna otra celda.</numerusform>
            <numerusform>%Ln notas por introducir. No cambia ninguna otra celda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks that have no row in the gradebook</source>
        <translation>Notas sin fila en el libro de calificaciones</translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, bajo</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>En la lista</translation>
    </message>
    <message>
        <source>Above the median</source>
        <translation>Sobre la mediana</translation>
    </message>
    <message>
        <source>Shortlist of %1</source>
        <translation>Preselección de %1</translation>
    </message>
    <message numerus="yes">
        <source>Of %L1 ranked candidates, %Ln is/are too close to the cut to call. Read those before you decide, or settle them with more comparisons.</source>
        <translation>
            <numerusform>De %L1 candidatos clasificados, %Ln está demasiado cerca del corte para saber de qué lado queda. Lea su texto antes de decidir, o salga de dudas con más comparaciones.</numerusform>
            <numerusform>De %L1 candidatos clasificados, %Ln están demasiado cerca del corte para saber de qué lado quedan. Lea sus textos antes de decidir, o salga de dudas con más comparaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Chance of top %1</source>
        <translation>Prob. de top %1</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Only the first %1 are shown; the exported table has everyone.</source>
        <translation>Solo se muestran los primeros %1; la tabla exportada los incluye a todos.</translation>
    </message>
    <message>
        <source>They have no usable score, which is not a low one: %1.</source>
        <translation>No tienen una puntuación utilizable, lo que no equivale a una baja: %1.</translation>
    </message>
    <message>
        <source>Not ranked.</source>
        <translation>Sin clasificar.</translation>
    </message>
    <message>
        <source>What was assessed</source>
        <translation>Qué se evaluó</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluidos</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Borrados</translation>
    </message>
    <message>
        <source>“%1” has more than %2 different values, so it does not name groups.</source>
        <translation>«%1» tiene más de %2 valores distintos, así que no define grupos.</translation>
    </message>
    <message>
        <source>listed; too close to call</source>
        <translation>en la lista; muy reñido</translation>
    </message>
    <message>
        <source>too close to call</source>
        <translation>muy reñido</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>en la lista</translation>
    </message>
    <message>
        <source>The shortlist&apos;s size must be between 1 and %1, the number of scored items.</source>
        <translation>El tamaño de la preselección debe estar entre 1 y %1, el número de textos puntuados.</translation>
    </message>
    <message>
        <source>Overall verdicts</source>
        <translation>Veredictos globales</translation>
    </message>
    <message>
        <source>Picks the text shown first</source>
        <translation>Elige el texto mostrado primero</translation>
    </message>
    <message>
        <source>Picks the longer text</source>
        <translation>Elige el texto más largo</translation>
    </message>
    <message>
        <source>Foretold by length alone</source>
        <translation>Predicho solo por la longitud</translation>
    </message>
    <message>
        <source>Foretold by the features</source>
        <translation>Predicho por los criterios</translation>
    </message>
    <message>
        <source>What the overall verdict is made of</source>
        <translation>De qué se compone el veredicto global</translation>
    </message>
    <message>
        <source>This needs features, and at least 20 overall verdicts from one judge.</source>
        <translation>Se necesitan criterios y al menos 20 veredictos globales de un mismo juez.</translation>
    </message>
    <message>
        <source>Each feature&apos;s share of what the features explain, with its 95% interval; the line is at 0. Features that go together are hard to tell apart, and get wide intervals. Dropped features are included.</source>
        <translation>La parte que aporta cada criterio a lo que explican entre todos, con su intervalo del 95%; la línea está en 0. Los criterios que van juntos son difíciles de distinguir y tienen intervalos amplios. Se incluyen los criterios descartados.</translation>
    </message>
    <message>
        <source>%1 and %2 on the same pairs</source>
        <translation>%1 y %2 en los mismos pares</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Same winner</source>
        <translation>Mismo ganador</translation>
    </message>
    <message>
        <source>They have judged no pair in common.</source>
        <translation>No han juzgado ningún par en común.</translation>
    </message>
    <message>
        <source>Audit of the judge</source>
        <translation>Auditoría del juez</translation>
    </message>
    <message>
        <source>Position and length</source>
        <translation>Posición y longitud</translation>
    </message>
    <message>
        <source>50% is chance. “Foretold” is the share of held-out overall verdicts that a model of just those things gets right.</source>
        <translation>El 50% equivale al azar. «Predicho» es la proporción de veredictos globales, reservados para la prueba, que acierta un modelo basado solo en esos datos.</translation>
    </message>
    <message>
        <source>“%1” must hold numbers, or yes and no, and %2 has “%3”.</source>
        <translation>«%1» debe contener números, o sí y no, pero %2 tiene «%3».</translation>
    </message>
    <message>
        <source>Name the column that holds the outcome, or import pairs of texts.</source>
        <translation>Indique la columna que contiene el resultado o importe pares de textos.</translation>
    </message>
    <message>
        <source>which text was preferred</source>
        <translation>qué texto se prefirió</translation>
    </message>
    <message>
        <source>A model needs at least one feature, and %1 cases with both scores and an outcome; there are %2 and %3.</source>
        <translation>Un modelo necesita al menos un criterio y %1 casos con puntuaciones y resultado; hay %2 y %3, respectivamente.</translation>
    </message>
    <message>
        <source>“%1” is the same for every item, so there is nothing to foretell.</source>
        <translation>«%1» es igual en todos los textos, así que no hay nada que predecir.</translation>
    </message>
    <message>
        <source>How much of its variance is foretold</source>
        <translation>Qué parte de su varianza se predice</translation>
    </message>
    <message>
        <source>How often it is foretold</source>
        <translation>Con qué frecuencia se acierta</translation>
    </message>
    <message>
        <source>From the features</source>
        <translation>Con los criterios</translation>
    </message>
    <message>
        <source>From length alone</source>
        <translation>Solo con la longitud</translation>
    </message>
    <message>
        <source>By the same guess for all</source>
        <translation>Con la misma predicción para todos</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln case(s), each foretold by a model that was fitted without it (10-fold cross-validation).</source>
        <translation>
            <numerusform>En %Ln caso, predicho por un modelo ajustado sin él (validación cruzada de 10 particiones).</numerusform>
            <numerusform>En %Ln casos, cada uno predicho por un modelo ajustado sin él (validación cruzada de 10 particiones).</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 more had no scores.</source>
        <translation>Otros casos, sin puntuaciones: %L1.</translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation>Con qué se relaciona</translation>
    </message>
    <message>
        <source>The change in the outcome for one more point on a feature, with the others equal.</source>
        <translation>El cambio en el resultado por cada punto más en un criterio, si los demás no varían.</translation>
    </message>
    <message>
        <source>The change in the log-odds for one more point on a feature, with the others equal.</source>
        <translation>El cambio en el logit de la probabilidad por cada punto más en un criterio, si los demás no varían.</translation>
    </message>
    <message>
        <source>A 95% interval that crosses the line may be chance, and none shows a cause.</source>
        <translation>Un intervalo del 95% que cruza la línea puede deberse al azar, y ninguno demuestra una causa.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>The mark “%1” falls between two steps.</source>
        <translation>La nota «%1» cae entre dos pasos.</translation>
    </message>
    <message>
        <source>The mark “%1” is given twice.</source>
        <translation>La nota «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>Give at least one mark, as in A=575 for a boundary or A=20% for a share.</source>
        <translation>Indique al menos una nota, como A=575 para un punto de corte o A=20% para una proporción.</translation>
    </message>
    <message numerus="yes">
        <source>Mark at least %n more item(s) yourself, from weak to strong, and the rest will follow.</source>
        <translation>
            <numerusform>Califique al menos %n texto más, entre débiles y fuertes, y las demás notas se deducirán.</numerusform>
            <numerusform>Califique al menos %n textos más, de débiles a fuertes, y las demás notas se deducirán.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mark %1 needs a higher score than the one below it.</source>
        <translation>La nota %1 necesita una puntuación mayor que la nota inferior.</translation>
    </message>
    <message>
        <source>The shares must be positive and add up to 100, and they add up to %1.</source>
        <translation>Las proporciones deben ser positivas y sumar 100, pero suman %1.</translation>
    </message>
    <message>
        <source>There are no scores to mark.</source>
        <translation>No hay puntuaciones que convertir en notas.</translation>
    </message>
    <message>
        <source>from the scores</source>
        <translation>según las puntuaciones</translation>
    </message>
    <message>
        <source>marked by hand</source>
        <translation>puesta a mano</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>ajuste manual</translation>
    </message>
    <message>
        <source>There are no marks yet. %1</source>
        <translation>Aún no hay notas. %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>“%1” is not of the form A=90; put commas between several.</source>
        <translation>«%1» no tiene la forma A=90; si hay varias, sepárelas con comas.</translation>
    </message>
    <message>
        <source>The lowest mark must be below the highest, and both between 0 and %L1.</source>
        <translation>La nota mínima debe ser menor que la máxima, y ambas deben estar entre 0 y %L1.</translation>
    </message>
    <message>
        <source>Steps of %1 do not lead from %2 to %3.</source>
        <translation>Con pasos de %1 no se llega de %2 a %3.</translation>
    </message>
    <message>
        <source>The letter “%1” is given twice, or starts at the same mark as another.</source>
        <translation>La letra «%1» aparece dos veces o empieza en la misma nota que otra.</translation>
    </message>
    <message>
        <source>No letter covers the marks below %1; add one that starts at %2.</source>
        <translation>Ninguna letra cubre las notas inferiores a %1; añada una que empiece en %2.</translation>
    </message>
    <message>
        <source>“%1” is not a mark from %2 to %3, nor one of the letters.</source>
        <translation>«%1» no es una nota de %2 a %3 ni una de las letras.</translation>
    </message>
    <message>
        <source>“%1” could be points or a letter; write %1/%2 for points, or #%1 for the letter.</source>
        <translation>«%1» puede ser puntos o una letra; escriba %1/%2 para los puntos o #%1 para la letra.</translation>
    </message>
    <message>
        <source>You gave it %1, and its score points to %2.</source>
        <translation>Usted le puso %1, y su puntuación sugiere %2.</translation>
    </message>
    <message>
        <source>It has no score, and so no mark.</source>
        <translation>No tiene puntuación y, por tanto, tampoco nota.</translation>
    </message>
    <message>
        <source>Its score is in doubt: %1.</source>
        <translation>Su puntuación es dudosa: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s scores agree with %1 of your %n verdict(s): %2.</source>
        <translation>
            <numerusform>Las puntuaciones del modelo coinciden con usted en %1 de %n veredicto: %2.</numerusform>
            <numerusform>Las puntuaciones del modelo coinciden con %1 de sus %n veredictos: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>You preferred it to %1, which the model is %2 sure is the stronger.</source>
        <translation>Usted lo prefirió a %1, que el modelo considera superior con una certeza del %2.</translation>
    </message>
    <message>
        <source>Spread of the marks</source>
        <translation>Distribución de las notas</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln item(s) have a mark, from %2 to %3 out of %4. The mean is %5.</source>
        <translation>
            <numerusform>Con nota: %1 de %Ln texto, de %2 a %3 sobre %4. La media es %5.</numerusform>
            <numerusform>Con nota: %1 de %Ln textos, de %2 a %3 sobre %4. La media es %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Rango probable</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>excluido</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
    <message>
        <source>What tells the texts apart</source>
        <translation>Qué distingue a los textos</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Ajustes manuales</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>sin puntuar</translation>
    </message>
    <message>
        <source>above average</source>
        <translation>por encima de la media</translation>
    </message>
    <message>
        <source>below average</source>
        <translation>por debajo de la media</translation>
    </message>
    <message>
        <source>around average</source>
        <translation>en torno a la media</translation>
    </message>
    <message>
        <source>weaker</source>
        <translation>inferior</translation>
    </message>
    <message>
        <source>average</source>
        <translation>media</translation>
    </message>
    <message>
        <source>stronger</source>
        <translation>superior</translation>
    </message>
    <message>
        <source>This is a sample: the judge is simulated, and the text and its writer are invented.</source>
        <translation>Esto es un ejemplo: el juez es simulado, y el texto y su autor son inventados.</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primero</translation>
    </message>
    <message>
        <source>second</source>
        <translation>segundo</translation>
    </message>
    <message>
        <source>the lowest overall score for each mark: %1</source>
        <translation>la puntuación global mínima de cada nota: %1</translation>
    </message>
    <message>
        <source>the share that gets each mark: %1</source>
        <translation>la proporción que recibe cada nota: %1</translation>
    </message>
    <message>
        <source>a line through the marks that were given by hand</source>
        <translation>una línea trazada por las notas puestas a mano</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Comentarios para %1</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Su perfil</translation>
    </message>
    <message>
        <source>Record for %1</source>
        <translation>Expediente de %1</translation>
    </message>
    <message>
        <source>From the scores</source>
        <translation>Según las puntuaciones</translation>
    </message>
    <message>
        <source>%1; the 95% interval is %2</source>
        <translation>%1; intervalo del 95%: %2</translation>
    </message>
    <message>
        <source>Marks follow</source>
        <translation>Las notas siguen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>500 is average. Each band holds the true score 19 times out of 20, unless the judge is consistently wrong about this text.</source>
        <translation>500 es la media. Cada banda contiene la puntuación real 19 de cada 20 veces, salvo que el juez se equivoque sistemáticamente con este texto.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln comparison(s) behind the scores</source>
        <translation>
            <numerusform>%Ln comparación en que se basan las puntuaciones</numerusform>
            <numerusform>Las %Ln comparaciones en que se basan las puntuaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juez</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Other&apos;s score</source>
        <translation>Puntuación del otro</translation>
    </message>
    <message>
        <source>Stronger on</source>
        <translation>Superior en</translation>
    </message>
    <message>
        <source>Weaker on</source>
        <translation>Inferior en</translation>
    </message>
    <message>
        <source>Each row is a comparison with another text, which is not named. * marks a difference that the judge called clear. Losing to a strong text costs little, and beating a weak one earns little.</source>
        <translation>Cada fila es una comparación con otro texto, que no se identifica. * señala una diferencia que el juez consideró clara. Perder ante un texto fuerte resta poco, y ganar a uno débil suma poco.</translation>
    </message>
    <message>
        <source>The rubric</source>
        <translation>La rúbrica</translation>
    </message>
    <message>
        <source>The text, as the judge saw it</source>
        <translation>El texto, tal como lo vio el juez</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>Evaluado por</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>not frozen, so the scores may still change</source>
        <translation>sin fijar, así que las puntuaciones aún pueden cambiar</translation>
    </message>
    <message>
        <source>Overall score</source>
        <translation>Puntuación global</translation>
    </message>
    <message>
        <source>the weighted mean of the features</source>
        <translation>la media ponderada de los criterios</translation>
    </message>
    <message>
        <source>from the judge&apos;s overall verdicts</source>
        <translation>según los veredictos globales del juez</translation>
    </message>
    <message>
        <source>Its reliability</source>
        <translation>Su fiabilidad</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Qué significa</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>Observación:</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 sobre %2</translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation>Fecha (UTC)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>%1 (for an earlier text)</source>
        <translation>%1 (para un texto anterior)</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>texto oculto</translation>
    </message>
    <message>
        <source>Text that a reader cannot see is withheld from the judge: “%1”</source>
        <translation>El texto que un lector no puede ver no se envía al juez: «%1»</translation>
    </message>
    <message>
        <source>addresses the judge</source>
        <translation>se dirige al juez</translation>
    </message>
    <message>
        <source>It seems to address the judge, who is told not to comply: “%1”</source>
        <translation>Parece dirigirse al juez, que tiene instrucciones de no obedecer: «%1»</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>There is no text in %1.</source>
        <translation>No hay texto en %1.</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>escaneo</translation>
    </message>
    <message>
        <source>Pages of %1 are pictures, which the judge cannot read.</source>
        <translation>Hay páginas de %1 que son imágenes, y el juez no puede leerlas.</translation>
    </message>
    <message>
        <source>password</source>
        <translation>contraseña</translation>
    </message>
    <message>
        <source>%1 is protected by a password; ask for a copy without one.</source>
        <translation>%1 está protegido con contraseña; pida una copia sin ella.</translation>
    </message>
    <message>
        <source>link</source>
        <translation>enlace</translation>
    </message>
    <message>
        <source>%1 is only a link; download what it points to, and import that.</source>
        <translation>%1 es solo un enlace; descargue el archivo al que apunta e impórtelo.</translation>
    </message>
    <message>
        <source>scanner&apos;s text</source>
        <translation>texto de escáner</translation>
    </message>
    <message>
        <source>The text of %1 is a scanner&apos;s reading of a picture; compare the two.</source>
        <translation>El texto de %1 es lo que un escáner leyó de una imagen; compare ambos.</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>garbled</source>
        <translation>caracteres dañados</translation>
    </message>
    <message>
        <source>several files</source>
        <translation>varios archivos</translation>
    </message>
    <message>
        <source>Several files were handed in; this text is from %1.</source>
        <translation>Se entregaron varios archivos; este texto es de %1.</translation>
    </message>
    <message>
        <source>several letters</source>
        <translation>varias cartas</translation>
    </message>
    <message>
        <source>It seems to hold %1 letters. A PDF can be split when it is imported.</source>
        <translation>Parece contener %1 cartas. Un PDF se puede dividir al importarlo.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>duplicado</translation>
    </message>
    <message>
        <source>Its text is the same as that of “%1”.</source>
        <translation>Su texto es igual al de «%1».</translation>
    </message>
    <message>
        <source>near-duplicate</source>
        <translation>casi duplicado</translation>
    </message>
    <message>
        <source>Its text is much the same as that of “%1”.</source>
        <translation>Su texto es casi igual al de «%1».</translation>
    </message>
    <message>
        <source>very short</source>
        <translation>muy corto</translation>
    </message>
    <message>
        <source>It is very short; the usual number of words is %1.</source>
        <translation>Es muy corto; el número habitual de palabras es %1.</translation>
    </message>
    <message>
        <source>Items that were compared within their pairs only cannot be ranked.</source>
        <translation>No se pueden clasificar textos que solo se compararon con su pareja.</translation>
    </message>
    <message>
        <source>not both scored</source>
        <translation>falta alguna de las dos puntuaciones</translation>
    </message>
    <message>
        <source>a tie within the error bars; the chance that %1 is stronger is %2%</source>
        <translation>empate dentro del margen de error; la probabilidad de que %1 sea superior es del %2%</translation>
    </message>
    <message>
        <source>%1 is stronger, with a chance of %2%</source>
        <translation>%1 es superior, con una probabilidad del %2%</translation>
    </message>
    <message>
        <source>The items have not been rated on “%1” yet.</source>
        <translation>Los textos aún no se han valorado en «%1».</translation>
    </message>
    <message>
        <source>Traits that foretell %1</source>
        <translation>Rasgos que predicen %1</translation>
    </message>
    <message>
        <source>Left out, because their ratings hardly vary: %1</source>
        <translation>Excluidos porque sus valoraciones apenas varían: %1</translation>
    </message>
    <message>
        <source>Does it hold up when used to choose?</source>
        <translation>¿Se sostiene al usarlo para elegir?</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Mejor de</translation>
    </message>
    <message>
        <source>By the model that chose</source>
        <translation>Según el modelo que eligió</translation>
    </message>
    <message>
        <source>By the other</source>
        <translation>Según el otro</translation>
    </message>
    <message>
        <source>Two models, from separate halves of the cases. One picks the best of several random items, and both score it, in SDs above the mean. The closer the two columns, the more the choice can be trusted.</source>
        <translation>Dos modelos, cada uno con una mitad de los casos. Uno elige el mejor de varios textos al azar y ambos lo puntúan, en desviaciones estándar sobre la media. Cuanto más se parezcan las dos columnas, más confianza merece la elección.</translation>
    </message>
    <message>
        <source>The highest ranked</source>
        <translation>Los mejor clasificados</translation>
    </message>
    <message>
        <source>No traits have been selected yet.</source>
        <translation>Aún no se ha seleccionado ningún rasgo.</translation>
    </message>
    <message>
        <source>Selected from %1 candidates on %2 items. With them, the mean perplexity of “%3” falls from %4 to %5; that took %6 scored tokens.</source>
        <translation>Seleccionados entre %1 candidatos con %2 textos. Con ellos, la perplejidad media de «%3» baja de %4 a %5; para ello se puntuaron %6 tokens.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>True of</source>
        <translation>Se cumple en</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>sin comprobar</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>añadido por usted</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>A trait&apos;s gain is how far it lowers the perplexity: how much it helps to foretell the texts, beyond the traits above it.</source>
        <translation>La ganancia de un rasgo es cuánto reduce la perplejidad: cuánto ayuda a predecir los textos, más allá de los rasgos que lo preceden.</translation>
    </message>
    <message>
        <source>Planning comparisons</source>
        <translation>Planificando comparaciones</translation>
    </message>
    <message>
        <source>Nothing was cited as “%1”.</source>
        <translation>No hay ninguna mención «%1».</translation>
    </message>
    <message>
        <source>A feature cannot be called “%1”.</source>
        <translation>Un criterio no puede llamarse «%1».</translation>
    </message>
    <message>
        <source>There already is a feature called “%1”.</source>
        <translation>Ya existe un criterio llamado «%1».</translation>
    </message>
    <message>
        <source>The description of “%1” is longer than the limit of %L2 characters.</source>
        <translation>La descripción de «%1» supera el límite de %L2 caracteres.</translation>
    </message>
    <message>
        <source>A weight must be between 0 and a million.</source>
        <translation>Un peso debe estar entre 0 y un millón.</translation>
    </message>
    <message>
        <source>“%1” was not discovered, so it holds no citations.</source>
        <translation>«%1» no es un criterio descubierto, así que no tiene menciones.</translation>
    </message>
    <message>
        <source>There is no feature called “%1”.</source>
        <translation>No hay ningún criterio llamado «%1».</translation>
    </message>
    <message>
        <source>“%1” has been merged into another feature.</source>
        <translation>«%1» se fusionó con otro criterio.</translation>
    </message>
    <message>
        <source>let reliability decide on %1</source>
        <translation>dejar que la fiabilidad decida sobre %1</translation>
    </message>
    <message>
        <source>keep %1</source>
        <translation>conservar %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>descartar %1</translation>
    </message>
    <message>
        <source>reword %1</source>
        <translation>reformular %1</translation>
    </message>
    <message>
        <source>weigh %1</source>
        <translation>ponderar %1</translation>
    </message>
    <message>
        <source>clear the weights</source>
        <translation>quitar los pesos</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>fusionar %1</translation>
    </message>
    <message>
        <source>“%1” cannot be merged with itself.</source>
        <translation>«%1» no se puede fusionar consigo mismo.</translation>
    </message>
    <message>
        <source>“%1” may reflect who a writer is; keep it first if it is to count.</source>
        <translation>«%1» puede reflejar quién es el autor; si debe contar, consérvelo primero.</translation>
    </message>
    <message>
        <source>unmerge %1</source>
        <translation>separar %1</translation>
    </message>
    <message>
        <source>Nothing has been merged into “%1”.</source>
        <translation>No se ha fusionado nada con «%1».</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>dividir %1</translation>
    </message>
    <message>
        <source>“%1” is not among the citations of “%2”.</source>
        <translation>«%1» no está entre las menciones de «%2».</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>mover %1</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>añadir %1</translation>
    </message>
    <message>
        <source>add a rubric</source>
        <translation>añadir una rúbrica</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 added features.</source>
        <translation>Se supera el límite de %1 criterios añadidos.</translation>
    </message>
    <message>
        <source>There already is a scale called “%1”; give the new version another name.</source>
        <translation>Ya existe una escala llamada «%1»; dé otro nombre a la nueva versión.</translation>
    </message>
    <message>
        <source>“%1” has no verdicts yet; run the comparisons, or drop it.</source>
        <translation>«%1» aún no tiene veredictos; ejecute las comparaciones o descártelo.</translation>
    </message>
    <message>
        <source>There are no scores to freeze.</source>
        <translation>No hay puntuaciones que fijar.</translation>
    </message>
    <message>
        <source>%1 (discovered)</source>
        <translation>%1 (descubierto)</translation>
    </message>
    <message>
        <source>Sorting citations</source>
        <translation>Clasificando menciones</translation>
    </message>
    <message>
        <source>Finding features</source>
        <translation>Buscando criterios</translation>
    </message>
    <message>
        <source>Checking the judge</source>
        <translation>Comprobando el juez</translation>
    </message>
    <message>
        <source>An item cannot be compared with itself.</source>
        <translation>Un texto no se puede comparar consigo mismo.</translation>
    </message>
    <message>
        <source>You have not judged any pair.</source>
        <translation>No ha juzgado ningún par.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuando</translation>
    </message>
    <message>
        <source>“%1” comes from imported verdicts, so the judge cannot add to it.</source>
        <translation>«%1» procede de veredictos importados, así que el juez no puede añadirle más.</translation>
    </message>
    <message>
        <source>“%1” is kept out of the rubric; keep it first.</source>
        <translation>«%1» está fuera de la rúbrica; consérvelo primero.</translation>
    </message>
    <message>
        <source>The scores rest on imported features only, so the judge cannot add to them.</source>
        <translation>Las puntuaciones se basan solo en criterios importados, así que el juez no puede añadirles nada.</translation>
    </message>
    <message>
        <source>An item that has no text, or is left out, cannot be compared.</source>
        <translation>No se puede comparar un elemento sin texto o excluido.</translation>
    </message>
    <message>
        <source>the simulated judge reads only the sample&apos;s letters</source>
        <translation>el juez simulado solo lee las cartas del ejemplo</translation>
    </message>
    <message>
        <source>Proposing traits</source>
        <translation>Proponiendo rasgos</translation>
    </message>
    <message>
        <source>Checking traits</source>
        <translation>Comprobando rasgos</translation>
    </message>
    <message>
        <source>Rating traits</source>
        <translation>Valorando rasgos</translation>
    </message>
    <message>
        <source>Describing the traits&apos; extremes</source>
        <translation>Describiendo los extremos de los rasgos</translation>
    </message>
    <message>
        <source>Selecting trait %1 of up to %2</source>
        <translation>Seleccionando el rasgo %1 de un máximo de %2</translation>
    </message>
    <message>
        <source>Import the texts.</source>
        <translation>Importe los textos.</translation>
    </message>
    <message>
        <source>Describe the task, and choose the judge.</source>
        <translation>Describa la tarea y elija el juez.</translation>
    </message>
    <message>
        <source>Check the cost, and start comparing.</source>
        <translation>Revise el costo y empiece a comparar.</translation>
    </message>
    <message>
        <source>Finish the comparisons.</source>
        <translation>Termine las comparaciones.</translation>
    </message>
    <message>
        <source>Check the rubric and the scores, then freeze them.</source>
        <translation>Revise la rúbrica y las puntuaciones, y luego fíjelas.</translation>
    </message>
    <message numerus="yes">
        <source>Score %Ln late item(s).</source>
        <translation>
            <numerusform>Puntúe %Ln texto tardío.</numerusform>
            <numerusform>Puntúe %Ln textos tardíos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand back the marks and the feedback.</source>
        <translation>Entregue las notas y los comentarios.</translation>
    </message>
    <message>
        <source>Export the scores.</source>
        <translation>Exporte las puntuaciones.</translation>
    </message>
    <message>
        <source>Mark a few essays yourself, and the rest will follow.</source>
        <translation>Califique algunos ensayos y las demás notas se deducirán.</translation>
    </message>
    <message>
        <source>Draw up the shortlist.</source>
        <translation>Haga la preselección.</translation>
    </message>
    <message>
        <source>The context&apos;s length</source>
        <translation>La longitud del contexto</translation>
    </message>
    <message>
        <source>The number of calls at once</source>
        <translation>El número de llamadas simultáneas</translation>
    </message>
    <message>
        <source>The limit on an answer&apos;s tokens</source>
        <translation>El límite de tokens por respuesta</translation>
    </message>
    <message>
        <source>The cost cap</source>
        <translation>El tope de gasto</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>The minimum reliability</source>
        <translation>La fiabilidad mínima</translation>
    </message>
    <message>
        <source>The target reliability</source>
        <translation>La fiabilidad objetivo</translation>
    </message>
    <message>
        <source>There is no estimator “%1”; choose calibrated or paper.</source>
        <translation>No existe el estimador «%1»; elija calibrated o paper.</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3.</source>
        <translation>%1 debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>set the threshold to %1</source>
        <translation>poner el umbral en %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) for an earlier model, task or text will be kept but not counted.</source>
        <translation>
            <numerusform>%Ln respuesta de un modelo, tarea o texto anterior se conservará, pero no contará.</numerusform>
            <numerusform>%Ln respuestas de un modelo, tarea o texto anterior se conservarán, pero no contarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing, round %1</source>
        <translation>Comparando, ronda %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) queued; export them to a request file, import the answers, and run this step again.</source>
        <translation>
            <numerusform>%Ln solicitud en cola; expórtela a un archivo de solicitudes, importe las respuestas y repita este paso.</numerusform>
            <numerusform>%Ln solicitudes en cola; expórtelas a un archivo de solicitudes, importe las respuestas y repita este paso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was sent: the model&apos;s context of %1 tokens is too short for %Ln request(s), and the longest (%2) needs about %3; use a longer context, or choose to skip what is too long (--skip-too-long).</source>
        <translation>
            <numerusform>No se envió nada: el contexto del modelo, de %1 tokens, no basta para %Ln solicitud (%2), que necesita unos %3; use un contexto más largo o elija omitir lo que sea demasiado largo (--skip-too-long).</numerusform>
            <numerusform>No se envió nada: el contexto del modelo, de %1 tokens, no basta para %Ln solicitudes, y la más larga (%2) necesita unos %3; use un contexto más largo o elija omitir lo que sea demasiado largo (--skip-too-long).</numerusform>
        </translation>
    </message>
    <message>
        <source>grouping</source>
        <translation>agrupación</translation>
    </message>
    <message>
        <source>it needs about %1 tokens, and the model&apos;s context has %2</source>
        <translation>necesita unos %1 tokens, y el contexto del modelo tiene %2</translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name; export to another file.</source>
        <translation>%1 es el nombre de un proyecto; exporte a otro archivo.</translation>
    </message>
    <message>
        <source>Every scored item has its feedback.</source>
        <translation>Todos los textos puntuados tienen sus comentarios.</translation>
    </message>
    <message numerus="yes">
        <source>Feedback to draft for %Ln item(s).</source>
        <translation>
            <numerusform>Hay que redactar comentarios para %Ln texto.</numerusform>
            <numerusform>Hay que redactar comentarios para %Ln textos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted feedback for %Ln item(s). Read it before you hand it out.</source>
        <translation>
            <numerusform>Se redactaron comentarios para %Ln texto. Léalos antes de entregarlos.</numerusform>
            <numerusform>Se redactaron comentarios para %Ln textos. Léalos antes de entregarlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing feedback sheets</source>
        <translation>Guardando hojas de comentarios</translation>
    </message>
    <message numerus="yes">
        <source>Wrote feedback sheets for %Ln item(s) to %1.</source>
        <translation>
            <numerusform>Se guardaron en %1 las hojas de comentarios de %Ln texto.</numerusform>
            <numerusform>Se guardaron en %1 las hojas de comentarios de %Ln textos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the filled gradebook under another name, so that the exported one stays as a backup.</source>
        <translation>Guarde el libro de calificaciones completado con otro nombre, para que el exportado quede como copia de seguridad.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 with %Ln grade(s) filled in.</source>
        <translation>
            <numerusform>Se guardó %1 con %Ln nota introducida.</numerusform>
            <numerusform>Se guardó %1 con %Ln notas introducidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote the report and its tables to %1.</source>
        <translation>Se guardaron el informe y sus tablas en %1.</translation>
    </message>
    <message>
        <source>A batch is still open, and its answers may be about this person; finish or cancel it first.</source>
        <translation>Sigue abierto un lote cuyas respuestas pueden referirse a esta persona; termínelo o cancélelo primero.</translation>
    </message>
    <message>
        <source>“%1” has the same text, and keeps it; erase that item too if it is the same person&apos;s.</source>
        <translation>«%1» tiene el mismo texto y lo conserva; borre también ese elemento si es de la misma persona.</translation>
    </message>
    <message numerus="yes">
        <source>Erased %Ln item(s) from this file. Copies of it, exports and the original documents are as they were.</source>
        <translation>
            <numerusform>Se borró %Ln texto de este archivo. Las copias del archivo, las exportaciones y los documentos originales no cambian.</numerusform>
            <numerusform>Se borraron %Ln textos de este archivo. Las copias del archivo, las exportaciones y los documentos originales no cambian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message numerus="yes">
        <source>The project keeps %Ln earlier item(s) that the source no longer has.</source>
        <translation>
            <numerusform>El proyecto conserva %Ln texto anterior que ya no está en el origen.</numerusform>
            <numerusform>El proyecto conserva %Ln textos anteriores que ya no están en el origen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review the items: %Ln is/are flagged.</source>
        <translation>
            <numerusform>Revise los textos: hay %Ln señalado.</numerusform>
            <numerusform>Revise los textos: hay %Ln señalados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln item(s).</source>
        <translation>
            <numerusform>Se añadió %Ln texto.</numerusform>
            <numerusform>Se añadieron %Ln textos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln item(s); a judge&apos;s answers about an earlier text no longer count.</source>
        <translation>
            <numerusform>Se actualizó %Ln texto; las respuestas de un juez sobre una versión anterior ya no cuentan.</numerusform>
            <numerusform>Se actualizaron %Ln textos; las respuestas de un juez sobre una versión anterior ya no cuentan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln item(s) unchanged.</source>
        <translation>
            <numerusform>%Ln texto quedó sin cambios.</numerusform>
            <numerusform>%Ln textos quedaron sin cambios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as they hold no verdicts: %1.</source>
        <translation>Columnas excluidas por no contener veredictos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln comparison(s).</source>
        <translation>
            <numerusform>Se añadió %Ln comparación.</numerusform>
            <numerusform>Se añadieron %Ln comparaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced this file&apos;s earlier verdicts with %Ln comparison(s).</source>
        <translation>
            <numerusform>Los veredictos anteriores de este archivo se reemplazaron por %Ln comparación.</numerusform>
            <numerusform>Los veredictos anteriores de este archivo se reemplazaron por %Ln comparaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project already has these verdicts.</source>
        <translation>El proyecto ya tiene estos veredictos.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) for repeating another, lacking a text or having the same one twice.</source>
        <translation>
            <numerusform>Se omitió %Ln fila por repetir otra, carecer de un texto o tener el mismo dos veces.</numerusform>
            <numerusform>Se omitieron %Ln filas por repetir otra, carecer de un texto o tener el mismo dos veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln pair(s), and added %L1 items.</source>
        <translation>
            <numerusform>Se leyó %Ln par. Textos añadidos: %L1.</numerusform>
            <numerusform>Se leyeron %Ln pares. Textos añadidos: %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No item has the id %1.</source>
        <translation>Ningún texto tiene el ID %1.</translation>
    </message>
    <message numerus="yes">
        <source>Attached %1 to %Ln item(s). No judge sees them.</source>
        <translation>
            <numerusform>Columnas adjuntadas a %Ln texto: %1. Ningún juez las ve.</numerusform>
            <numerusform>Columnas adjuntadas a %Ln textos: %1. Ningún juez las ve.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second opinion needs comparisons by a judge behind an endpoint; run those first.</source>
        <translation>Una segunda opinión requiere comparaciones de un juez con endpoint; ejecútelas primero.</translation>
    </message>
    <message>
        <source>A second opinion needs another model than the judge, and at least one pair.</source>
        <translation>Una segunda opinión requiere un modelo distinto del juez y al menos un par.</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Auditando</translation>
    </message>
    <message>
        <source>A second opinion can only be asked for live, not in a batch or a file.</source>
        <translation>Una segunda opinión solo se puede pedir en el momento, no en un lote ni en un archivo.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Foretelling %1</source>
        <translation>Predicción de %1</translation>
    </message>
    <message>
        <source>Testing the judge</source>
        <translation>Probando el juez</translation>
    </message>
    <message>
        <source>The test comparison failed: %1.</source>
        <translation>La comparación de prueba falló: %1.</translation>
    </message>
    <message>
        <source>“%1” works: it answered a test comparison in %2 s.</source>
        <translation>«%1» funciona: respondió a una comparación de prueba en %2 s.</translation>
    </message>
    <message>
        <source>“%1” answered a test comparison in %2 s, but preferred the plainly worse text; it may judge badly.</source>
        <translation>«%1» respondió a una comparación de prueba en %2 s, pero prefirió el texto claramente peor; puede que juzgue mal.</translation>
    </message>
    <message>
        <source>No batch is open.</source>
        <translation>No hay ningún lote abierto.</translation>
    </message>
    <message>
        <source>The batches are closed, and the answers that they already had are saved.</source>
        <translation>Se cerraron los lotes y se guardaron las respuestas que ya tenían.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln request(s) to %1.</source>
        <translation>
            <numerusform>Se guardó %Ln solicitud en %1.</numerusform>
            <numerusform>Se guardaron %Ln solicitudes en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answers no request of this project.</source>
        <translation>%1 no responde a ninguna solicitud de este proyecto.</translation>
    </message>
    <message>
        <source>%1 holds no answers: each line needs a “custom_id” and a “response”.</source>
        <translation>%1 no contiene respuestas: cada línea necesita un «custom_id» y un «response».</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln unreadable line(s), starting with line %1.</source>
        <translation>
            <numerusform>Se omitió %Ln línea ilegible, la %1.</numerusform>
            <numerusform>Se omitieron %Ln líneas ilegibles; la primera es la %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) meant for another project.</source>
        <translation>
            <numerusform>Se omitió %Ln línea destinada a otro proyecto.</numerusform>
            <numerusform>Se omitieron %Ln líneas destinadas a otro proyecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers: %L1 new, %L2 failed, %L3 already here.</source>
        <translation>Respuestas nuevas: %L1; fallidas: %L2; ya existentes: %L3.</translation>
    </message>
    <message>
        <source>No judge has been chosen; give a provider or an endpoint, and a model.</source>
        <translation>No se ha elegido un juez; indique un proveedor o un endpoint, y un modelo.</translation>
    </message>
    <message>
        <source>This project would send its texts to %1, which you have not chosen on this computer; give it yourself to confirm it.</source>
        <translation>Este proyecto enviaría sus textos a %1, que usted no ha elegido en este equipo; indíquelo usted para confirmarlo.</translation>
    </message>
    <message>
        <source>The price of “%1” is unknown, so the cost cap cannot be kept; enter its price first (prices set).</source>
        <translation>Se desconoce el precio de «%1», así que no se puede respetar el tope de gasto; introduzca primero su precio (prices set).</translation>
    </message>
    <message>
        <source>This needs a judge behind an endpoint.</source>
        <translation>Se necesita un juez con endpoint.</translation>
    </message>
    <message>
        <source>No model has been chosen.</source>
        <translation>No se ha elegido un modelo.</translation>
    </message>
    <message>
        <source>Pairmark cannot send batches to this provider; use a request file instead.</source>
        <translation>Pairmark no puede enviar lotes a este proveedor; use un archivo de solicitudes.</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a GGUF model file.</source>
        <translation>%1 no existe o no es un archivo de modelo GGUF.</translation>
    </message>
    <message>
        <source>This judge&apos;s provider has no embeddings; clear the embedding model.</source>
        <translation>El proveedor de este juez no ofrece embeddings; deje vacío el modelo de embeddings.</translation>
    </message>
    <message>
        <source>Embeddings cannot go into a request file; clear the embedding model.</source>
        <translation>Los embeddings no pueden ir en un archivo de solicitudes; deje vacío el modelo de embeddings.</translation>
    </message>
    <message>
        <source>%1 could be a score or an item; write %1.0 for the score, or @%1 for the item.</source>
        <translation>%1 puede ser una puntuación o un texto; escriba %1.0 para la puntuación o @%1 para el texto.</translation>
    </message>
    <message>
        <source>A boundary is a score, not points, and the scores run from %1 to %2; “%3” is far outside.</source>
        <translation>Un punto de corte es una puntuación, no una nota, y las puntuaciones van de %1 a %2; «%3» queda muy lejos.</translation>
    </message>
    <message>
        <source>“%1” has no score, so it cannot be a boundary.</source>
        <translation>«%1» no tiene puntuación, así que no puede ser un punto de corte.</translation>
    </message>
    <message>
        <source>The rule “%1” cannot be used. %2</source>
        <translation>No se puede usar la regla «%1». %2</translation>
    </message>
    <message>
        <source>change the marking</source>
        <translation>cambiar la calificación</translation>
    </message>
    <message>
        <source>You gave %1 the mark %2, which would be out of range; change that first.</source>
        <translation>Usted puso a %1 la nota %2, que quedaría fuera de rango; cámbiela primero.</translation>
    </message>
    <message>
        <source>give a mark</source>
        <translation>poner una nota</translation>
    </message>
    <message>
        <source>An override needs a reason, of at most %L1 characters.</source>
        <translation>Un ajuste manual requiere un motivo, de %L1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>“%1” has no override to withdraw.</source>
        <translation>«%1» no tiene ningún ajuste manual que retirar.</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Marks, feedback sheets and a filled gradebook</source>
        <translation>Notas, hojas de comentarios y un libro de calificaciones completado</translation>
    </message>
    <message>
        <source>Essays by 15-year-olds on whether schools should offer classes from home.</source>
        <translation>Ensayos de estudiantes de 15 años sobre si las escuelas deberían ofrecer clases desde casa.</translation>
    </message>
    <message>
        <source>Cover letters</source>
        <translation>Cartas de presentación</translation>
    </message>
    <message>
        <source>A shortlist, and a record for an audit</source>
        <translation>Una preselección y un expediente para una auditoría</translation>
    </message>
    <message>
        <source>Cover letters for a warehouse supervisor, who leads a team of six and plans the deliveries.</source>
        <translation>Cartas de presentación para un puesto de supervisor de almacén, que dirige un equipo de seis personas y planifica las entregas.</translation>
    </message>
    <message>
        <source>Other texts</source>
        <translation>Otros textos</translation>
    </message>
    <message>
        <source>Scores and traits for any pile of texts</source>
        <translation>Puntuaciones y rasgos para cualquier conjunto de textos</translation>
    </message>
    <message>
        <source>Product reviews, which should help a buyer to decide.</source>
        <translation>Reseñas de productos, que deberían ayudar a un comprador a decidir.</translation>
    </message>
    <message>
        <source>There is no preset “%1”; choose essays, letters or other.</source>
        <translation>No existe la configuración predefinida «%1»; elija essays, letters u other.</translation>
    </message>
    <message>
        <source>%1 That is about %2 tokens. Nothing is sent: the requests wait for a file.</source>
        <translation>%1 Son unos %2 tokens. No se envía nada: las solicitudes quedan en cola para un archivo.</translation>
    </message>
    <message>
        <source>%1 The simulated judge makes them on this computer, for free.</source>
        <translation>%1 El juez simulado se encarga de ello en este equipo, gratis.</translation>
    </message>
    <message>
        <source>The task and the texts, less the names and contact details found in them, go to “%1” at %2.</source>
        <translation>La tarea y los textos, sin los nombres ni los datos de contacto detectados en ellos, se envían a «%1» en %2.</translation>
    </message>
    <message>
        <source>Nothing leaves this computer.</source>
        <translation>Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>the model&apos;s price is unknown</source>
        <translation>se desconoce el precio del modelo</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>aprox. %1</translation>
    </message>
    <message>
        <source>free</source>
        <translation>gratis</translation>
    </message>
    <message>
        <source>up to a day</source>
        <translation>hasta un día</translation>
    </message>
    <message>
        <source>roughly %1</source>
        <translation>alrededor de %1</translation>
    </message>
    <message>
        <source>%1 %2 That is about %3 tokens (%4), and takes %5.</source>
        <translation>%1 %2 Son unos %3 tokens (%4) y tardará %5.</translation>
    </message>
    <message>
        <source>No comparisons are missing.</source>
        <translation>No falta ninguna comparación.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln late item(s) to score.</source>
        <translation>
            <numerusform>%Ln texto tardío por puntuar.</numerusform>
            <numerusform>%Ln textos tardíos por puntuar.</numerusform>
        </translation>
    </message>
    <message>
        <source>clearly stronger</source>
        <translation>claramente superior</translation>
    </message>
    <message>
        <source>clearly weaker</source>
        <translation>claramente inferior</translation>
    </message>
    <message>
        <source>slightly stronger</source>
        <translation>ligeramente superior</translation>
    </message>
    <message>
        <source>slightly weaker</source>
        <translation>ligeramente inferior</translation>
    </message>
    <message>
        <source>an anchor of the scale</source>
        <translation>un texto de referencia de la escala</translation>
    </message>
    <message>
        <source>an erased item</source>
        <translation>un texto borrado</translation>
    </message>
    <message>
        <source>This item was</source>
        <translation>Este texto fue</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparado con</translation>
    </message>
    <message>
        <source>Whose score is</source>
        <translation>Cuya puntuación es</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>no verdicts of its own</source>
        <translation>sin veredictos propios</translation>
    </message>
    <message>
        <source>stronger in %1 of %2</source>
        <translation>superior en %1 de %2</translation>
    </message>
    <message>
        <source>“%1” is not in the rubric.</source>
        <translation>«%1» no está en la rúbrica.</translation>
    </message>
    <message>
        <source>The judge needs a task: a sentence or two on what the texts are for.</source>
        <translation>El juez necesita una tarea: una o dos frases que digan para qué son los textos.</translation>
    </message>
    <message>
        <source>With discovery off there is nothing to ask; add a feature of your own.</source>
        <translation>Con el descubrimiento desactivado no hay nada que preguntar; añada un criterio propio.</translation>
    </message>
    <message>
        <source>With %1 items, each can have only %2 different comparisons.</source>
        <translation>Con %1 textos, cada uno solo puede tener %2 comparaciones distintas.</translation>
    </message>
    <message>
        <source>Some citations have not been grouped yet, and do not count until they are.</source>
        <translation>Algunas menciones aún no se han agrupado, y no contarán hasta entonces.</translation>
    </message>
    <message>
        <source>There is nothing to score yet; compare the items, or import verdicts.</source>
        <translation>Aún no hay nada que puntuar; compare los textos o importe veredictos.</translation>
    </message>
    <message>
        <source>The number of further comparisons must be between 1 and 1000.</source>
        <translation>El número de comparaciones adicionales debe estar entre 1 y 1000.</translation>
    </message>
    <message>
        <source>These items are compared within their pairs only, so there is nothing more to ask.</source>
        <translation>Estos textos solo se comparan con su pareja, así que no hay nada más que preguntar.</translation>
    </message>
    <message>
        <source>The scores are another judge&apos;s or task&apos;s; run the comparisons first.</source>
        <translation>Las puntuaciones son de otro juez o de otra tarea; ejecute primero las comparaciones.</translation>
    </message>
    <message>
        <source>This was bought before and not finished, so nothing more is bought.</source>
        <translation>Esto ya se compró y quedó sin terminar, así que no se compra nada más.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) got no usable answer (%1); run again to retry.</source>
        <translation>
            <numerusform>%Ln comparación no obtuvo una respuesta utilizable (%1); vuelva a ejecutar para reintentar.</numerusform>
            <numerusform>%Ln comparaciones no obtuvieron una respuesta utilizable (%1); vuelva a ejecutar para reintentar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds other work than the sample; move it, or choose another folder.</source>
        <translation>%1 contiene trabajo distinto del ejemplo; muévalo o elija otra carpeta.</translation>
    </message>
    <message>
        <source>There is no scale to score on yet; freeze the scores first.</source>
        <translation>Aún no hay una escala en la que puntuar; fije primero las puntuaciones.</translation>
    </message>
    <message>
        <source>The scale “%1” rests on imported verdicts alone; import the items&apos; texts, choose a task and a judge, and freeze a new version.</source>
        <translation>La escala «%1» se basa solo en veredictos importados; importe los textos, elija una tarea y un juez, y fije una nueva versión.</translation>
    </message>
    <message>
        <source>The scale “%1” was made with “%2”; go back to that judge, or compare again and freeze a new version.</source>
        <translation>La escala «%1» se creó con «%2»; vuelva a ese juez, o compare de nuevo y fije una nueva versión.</translation>
    </message>
    <message>
        <source>Nothing was scored, because the judge has drifted since the freeze: on anchors it agrees with the scale %1% of the time (%2% expected) and picks the first text %3% of the time (%4% expected); compare again and freeze a new version.</source>
        <translation>No se puntuó nada porque el juez se ha desviado desde que se fijó la escala: en los textos de referencia coincide con ella el %1% de las veces (se esperaba el %2%) y elige el primer texto el %3% de las veces (se esperaba el %4%); compare de nuevo y fije una nueva versión.</translation>
    </message>
    <message>
        <source>Some citations have not been grouped; finish the run before freezing.</source>
        <translation>Hay menciones sin agrupar; termine la ejecución antes de fijar.</translation>
    </message>
    <message>
        <source>These scores are already frozen as “%1”.</source>
        <translation>Estas puntuaciones ya están fijadas como «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Froze the overall score and %n feature(s) as “%1”.</source>
        <translation>
            <numerusform>Se fijaron la puntuación global y %n criterio como «%1».</numerusform>
            <numerusform>Se fijaron la puntuación global y %n criterios como «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no frozen scale.</source>
        <translation>%1 no tiene ninguna escala fijada.</translation>
    </message>
    <message>
        <source>There is no scale called “%1”.</source>
        <translation>No hay ninguna escala llamada «%1».</translation>
    </message>
    <message>
        <source>Comparisons: %L1 answered, %L2 pending, %L3 failed</source>
        <translation>Comparaciones respondidas: %L1, pendientes: %L2, fallidas: %L3</translation>
    </message>
    <message>
        <source>%1, %L2 set aside</source>
        <translation>%1, apartadas: %L2</translation>
    </message>
    <message>
        <source>%1; %L2 in an open batch</source>
        <translation>%1; en un lote abierto: %L2</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Costo: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Items: %L1</source>
        <translation>Textos: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation>Tokens: %L1 de entrada, %L2 de salida</translation>
    </message>
    <message>
        <source>Citations: %L1, of which %L2 still to group</source>
        <translation>Menciones: %L1, de ellas %L2 por agrupar</translation>
    </message>
    <message>
        <source>Features: %L1</source>
        <translation>Criterios: %L1</translation>
    </message>
    <message>
        <source>Frozen scales: %1</source>
        <translation>Escalas fijadas: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>This project names %1 for traits, which you have not chosen on this computer; give it yourself to confirm it.</source>
        <translation>Este proyecto indica %1 para los rasgos, y usted no lo ha elegido en este equipo; indíquelo usted para confirmarlo.</translation>
    </message>
    <message>
        <source>Selecting traits needs a model that gives the probability of a text, which chat services do not; choose as the scorer a small GGUF model file, or a model on a vLLM server.</source>
        <translation>Seleccionar rasgos requiere un modelo que dé la probabilidad de un texto, y los servicios de chat no la dan; elija como modelo de puntuación un archivo GGUF pequeño o un modelo en un servidor vLLM.</translation>
    </message>
    <message>
        <source>The texts are then scored on this computer.</source>
        <translation>Después, los textos se puntúan en este equipo.</translation>
    </message>
    <message>
        <source>The texts then go to “%1” at %2 to be scored, many times over; that is not in the estimate, but counts against the cost cap.</source>
        <translation>Después, los textos se envían muchas veces a «%1» en %2 para puntuarlos; eso no entra en la estimación, pero cuenta para el tope de gasto.</translation>
    </message>
    <message>
        <source>Scoring cannot go into a request file; choose a GGUF model file as the scorer.</source>
        <translation>La puntuación no puede ir en un archivo de solicitudes; elija un archivo GGUF como modelo de puntuación.</translation>
    </message>
    <message>
        <source>Finding traits needs an embedding model; choose as the embedder a GGUF file, or a model at the judge&apos;s endpoint.</source>
        <translation>Buscar rasgos requiere un modelo de embeddings; elija un archivo GGUF o un modelo del endpoint del juez.</translation>
    </message>
    <message>
        <source>The number of traits</source>
        <translation>El número de rasgos</translation>
    </message>
    <message>
        <source>The size of the sample</source>
        <translation>El tamaño de la muestra</translation>
    </message>
    <message>
        <source>The number of texts to contrast with</source>
        <translation>El número de textos de contraste</translation>
    </message>
    <message>
        <source>The number of proposals for each item</source>
        <translation>El número de propuestas por texto</translation>
    </message>
    <message>
        <source>The number of candidates</source>
        <translation>El número de candidatos</translation>
    </message>
    <message>
        <source>The number of traits in a call</source>
        <translation>El número de rasgos por llamada</translation>
    </message>
    <message>
        <source>The least share that a trait is true of</source>
        <translation>La proporción mínima de textos en que se cumple un rasgo</translation>
    </message>
    <message>
        <source>The number of words to score</source>
        <translation>El número de palabras que puntuar</translation>
    </message>
    <message>
        <source>The shortlist&apos;s size</source>
        <translation>El tamaño de la preselección</translation>
    </message>
    <message>
        <source>“%1” is not of the form COLUMN=VALUE.</source>
        <translation>«%1» no tiene la forma COLUMNA=VALOR.</translation>
    </message>
    <message>
        <source>Finding traits needs at least %1 items with text, and there are %2.</source>
        <translation>Para buscar rasgos se necesitan al menos %1 elementos con texto, y hay %2.</translation>
    </message>
    <message>
        <source>There are no traits yet; find some, or add your own.</source>
        <translation>Aún no hay rasgos; búsquelos o añada los suyos.</translation>
    </message>
    <message>
        <source>A trait&apos;s number</source>
        <translation>El número de un rasgo</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln call(s) to propose and check traits, less any already answered.</source>
        <translation>
            <numerusform>Hasta %Ln llamada para proponer y comprobar rasgos, salvo que ya esté respondida.</numerusform>
            <numerusform>Hasta %Ln llamadas para proponer y comprobar rasgos, menos las ya respondidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No answers are missing.</source>
        <translation>No falta ninguna respuesta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s) to make.</source>
        <translation>
            <numerusform>%Ln llamada por hacer.</numerusform>
            <numerusform>%Ln llamadas por hacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of characters in a trait</source>
        <translation>El número de caracteres de un rasgo</translation>
    </message>
    <message>
        <source>“%1” was selected, and the later traits&apos; gains rest on it, so it cannot be removed.</source>
        <translation>«%1» fue seleccionado y las ganancias de los rasgos posteriores dependen de él, así que no se puede quitar.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln trait(s) to the rubric; run the comparisons for scores.</source>
        <translation>
            <numerusform>Se añadió %Ln rasgo a la rúbrica; ejecute las comparaciones para obtener puntuaciones.</numerusform>
            <numerusform>Se añadieron %Ln rasgos a la rúbrica; ejecute las comparaciones para obtener puntuaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such change.</source>
        <translation>No existe tal cambio.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Se deshizo: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Se rehízo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>At %1, the rubric would have %n feature(s).</source>
        <translation>
            <numerusform>Con %1, la rúbrica tendría %n criterio.</numerusform>
            <numerusform>Con %1, la rúbrica tendría %n criterios.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would lose %1.</source>
        <translation>Perdería %1.</translation>
    </message>
    <message>
        <source>It would gain %1.</source>
        <translation>Ganaría %1.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;SVG drawings (*.svg);;PDF documents (*.pdf)</source>
        <translation>Imágenes PNG (*.png);;Dibujos SVG (*.svg);;Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A chart&apos;s name must end in .png, .svg or .pdf, and %1 does not.</source>
        <translation>El nombre de un gráfico debe terminar en .png, .svg o .pdf, y no es el caso de %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>How the features go together</source>
        <translation>Cómo se relacionan los criterios</translation>
    </message>
    <message>
        <source>The map needs two features in the rubric.</source>
        <translation>El mapa necesita dos criterios en la rúbrica.</translation>
    </message>
    <message>
        <source>The larger a blue square, the more two features go together. An orange circle means that one is high when the other is low.</source>
        <translation>Cuanto mayor es un cuadrado azul, más van juntos dos criterios. Un círculo naranja indica que uno es alto cuando el otro es bajo.</translation>
    </message>
    <message>
        <source>Chart of the scores</source>
        <translation>Gráfico de las puntuaciones</translation>
    </message>
    <message>
        <source>Score (500 is average)</source>
        <translation>Puntuación (media: 500)</translation>
    </message>
    <message>
        <source>%1 of the %L2 items, from weakest to strongest</source>
        <translation>%1 de los %L2 textos, de peor a mejor</translation>
    </message>
    <message>
        <source>Items from weakest to strongest, with 95% intervals</source>
        <translation>Textos de peor a mejor, con intervalos del 95%</translation>
    </message>
    <message>
        <source>Show all…</source>
        <translation>Mostrar todo…</translation>
    </message>
    <message>
        <source>Pairmark projects (*.pairmark)</source>
        <translation>Proyectos de Pairmark (*.pairmark)</translation>
    </message>
    <message>
        <source>Pairmark</source>
        <translation>Pairmark</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>CSV tables (*.csv);;Excel workbooks (*.xlsx)</source>
        <translation>Tablas CSV (*.csv);;Libros de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf);;Web pages (*.html)</source>
        <translation>Documentos PDF (*.pdf);;Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation>%1 completado</translation>
    </message>
    <message>
        <source>Save the filled gradebook</source>
        <translation>Guardar el libro de calificaciones completado</translation>
    </message>
    <message>
        <source>Fill in the gradebook</source>
        <translation>Completar el libro de calificaciones</translation>
    </message>
    <message>
        <source>Choose the assignment</source>
        <translation>Elija la actividad</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>&amp;Replace the grades that are already there</source>
        <translation>&amp;Reemplazar las notas existentes</translation>
    </message>
    <message>
        <source>&amp;Save a filled copy…</source>
        <translation>&amp;Guardar copia completada…</translation>
    </message>
    <message>
        <source>Choose the exported gradebook</source>
        <translation>Elegir el libro de calificaciones exportado</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.tsv *.xls *.txt)</source>
        <translation>Libros de calificaciones (*.csv *.tsv *.xls *.txt)</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>editados</translation>
    </message>
    <message>
        <source>drafted</source>
        <translation>redactados</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Devolución</translation>
    </message>
    <message>
        <source>Each sheet is about that writer&apos;s text alone, and every quotation is checked against it. Read them before they go out.</source>
        <translation>Cada hoja trata solo del texto de ese autor, y todas las citas se cotejan con él. Léalas antes de entregarlas.</translation>
    </message>
    <message>
        <source>Feedback sheet</source>
        <translation>Hoja de comentarios</translation>
    </message>
    <message>
        <source>Record for an appeal</source>
        <translation>Expediente de reclamación</translation>
    </message>
    <message>
        <source>&amp;Edit the feedback…</source>
        <translation>Editar &amp;comentarios…</translation>
    </message>
    <message>
        <source>Sa&amp;ve this…</source>
        <translation>G&amp;uardar…</translation>
    </message>
    <message>
        <source>Which report</source>
        <translation>Qué informe</translation>
    </message>
    <message>
        <source>Fill in the &amp;gradebook…</source>
        <translation>&amp;Libro de calificaciones…</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Redactar</translation>
    </message>
    <message>
        <source>Choose a folder for the sheets</source>
        <translation>Elegir una carpeta para las hojas</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>What sways the judge, and what the features foretell.</source>
        <translation>Qué influye en el juez y qué predicen los criterios.</translation>
    </message>
    <message>
        <source>The &amp;judge</source>
        <translation>El &amp;juez</translation>
    </message>
    <message>
        <source>&amp;Attach a table of outcomes…</source>
        <translation>&amp;Adjuntar tabla de resultados…</translation>
    </message>
    <message>
        <source>&amp;Outcomes</source>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>The judge&apos;s audit appears here once the items have been compared.</source>
        <translation>La auditoría del juez aparecerá aquí cuando se hayan comparado los textos.</translation>
    </message>
    <message>
        <source>Ask a second &amp;model…</source>
        <translation>Consultar otro &amp;modelo…</translation>
    </message>
    <message>
        <source>A second model</source>
        <translation>Un segundo modelo</translation>
    </message>
    <message>
        <source>Which other model of the same provider? The scores do not change.</source>
        <translation>¿Qué otro modelo del mismo proveedor? Las puntuaciones no cambian.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Choose the outcome</source>
        <translation>Elija el resultado</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Which text of a pair was preferred</source>
        <translation>Qué texto del par se prefirió</translation>
    </message>
    <message>
        <source>Documents, tables and archives (%1)</source>
        <translation>Documentos, tablas y archivos comprimidos (%1)</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Importar una carpeta</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.jsonl)</source>
        <translation>Tablas (*.csv *.tsv *.xlsx *.jsonl)</translation>
    </message>
    <message>
        <source>Import verdicts</source>
        <translation>Importar veredictos</translation>
    </message>
    <message>
        <source>Import pairs</source>
        <translation>Importar pares</translation>
    </message>
    <message>
        <source>Attach columns</source>
        <translation>Adjuntar columnas</translation>
    </message>
    <message>
        <source>Let the &amp;judge see names and contact details</source>
        <translation>Dejar que el &amp;juez vea los nombres y datos de contacto</translation>
    </message>
    <message>
        <source>&amp;Replace earlier texts that have the same ids</source>
        <translation>&amp;Reemplazar los textos anteriores con el mismo ID</translation>
    </message>
    <message>
        <source>Import with options</source>
        <translation>Importar con opciones</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Do not; or type page ranges, such as 1-2, 3, 4-6</source>
        <translation>No dividir; o páginas, como 1-2, 3, 4-6</translation>
    </message>
    <message>
        <source>&amp;Text column</source>
        <translation>Columna de &amp;texto</translation>
    </message>
    <message>
        <source>&amp;Id column</source>
        <translation>Columna de &amp;ID</translation>
    </message>
    <message>
        <source>&amp;Name column</source>
        <translation>Columna de &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>Split a &amp;PDF by</source>
        <translation>Dividir &amp;PDF por</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>As the judge sees it</source>
        <translation>Como lo ve el juez</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Which version of the text</source>
        <translation>Qué versión del texto</translation>
    </message>
    <message>
        <source>This item is left out, and will not be judged.</source>
        <translation>Este texto está excluido y no se evaluará.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>sin texto</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Textos</translation>
    </message>
    <message>
        <source>Import documents, a table, or a download from your learning platform. Then look at the flagged items, and at what the judge will see.</source>
        <translation>Importe documentos, una tabla o una descarga de su plataforma educativa. Luego revise los textos señalados y lo que verá el juez.</translation>
    </message>
    <message>
        <source>&amp;Writer&apos;s name…</source>
        <translation>Au&amp;tor…</translation>
    </message>
    <message>
        <source>E&amp;rase…</source>
        <translation>&amp;Borrar…</translation>
    </message>
    <message>
        <source>Next: choose the judge</source>
        <translation>Siguiente: elegir el juez</translation>
    </message>
    <message>
        <source>Drop the texts here</source>
        <translation>Suelte aquí los textos</translation>
    </message>
    <message>
        <source>A download from Canvas, Moodle, Blackboard or Teams, just as it came;
or documents, a folder, or a table with a column of texts.</source>
        <translation>Una descarga de Canvas, Moodle, Blackboard o Teams, tal como llegó;
o documentos, una carpeta o una tabla con una columna de textos.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Elegir archivos…</translation>
    </message>
    <message>
        <source>&amp;Show only the %L1 flagged</source>
        <translation>&amp;Solo los señalados (%L1)</translation>
    </message>
    <message>
        <source>Import with options: split a PDF, choose columns…</source>
        <translation>Importar con opciones: dividir un PDF, elegir columnas…</translation>
    </message>
    <message>
        <source>Import verdicts that were given elsewhere…</source>
        <translation>Importar veredictos emitidos en otro lugar…</translation>
    </message>
    <message>
        <source>Import pairs of preferred and rejected texts…</source>
        <translation>Importar pares de textos preferidos y rechazados…</translation>
    </message>
    <message>
        <source>Import &amp;files…</source>
        <translation>Importar &amp;archivos…</translation>
    </message>
    <message>
        <source>Import a f&amp;older…</source>
        <translation>Importar &amp;carpeta…</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>Pe&amp;gar</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>One text, files, or a spreadsheet&apos;s cells with their header</source>
        <translation>Un texto, archivos o celdas de una hoja de cálculo con su encabezado</translation>
    </message>
    <message>
        <source>Inc&amp;lude</source>
        <translation>Inc&amp;luir</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>Exc&amp;luir</translation>
    </message>
    <message>
        <source>Writer&apos;s name</source>
        <translation>Nombre del autor</translation>
    </message>
    <message>
        <source>Erase %1? The text, the name, the scores and all that the judge said about it are removed from this file. This cannot be undone.</source>
        <translation>¿Borrar %1? Se eliminarán de este archivo el texto, el nombre, las puntuaciones y todo lo que el juez dijo al respecto. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>A key goes to the system keychain, never into the project file.</source>
        <translation>La clave se guarda en el llavero del sistema, nunca en el archivo del proyecto.</translation>
    </message>
    <message>
        <source>Let the key go &amp;unencrypted to this server</source>
        <translation>Permitir enviar la clave &amp;sin cifrar a este servidor</translation>
    </message>
    <message>
        <source>&amp;List models</source>
        <translation>Listar &amp;modelos</translation>
    </message>
    <message>
        <source>Paste your API key; leave this empty if it is saved already, or none is needed</source>
        <translation>Pegue su clave de API; déjelo vacío si ya está guardada o no hace falta</translation>
    </message>
    <message>
        <source>Whose key is it? Or choose a model on this computer</source>
        <translation>¿De quién es la clave? O elija un modelo en este equipo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>&amp;Download the recommended model…</source>
        <translation>Descargar el rec&amp;omendado…</translation>
    </message>
    <message>
        <source>Choose a &amp;GGUF file…</source>
        <translation>Elegir archivo &amp;GGUF…</translation>
    </message>
    <message>
        <source>Locate llama-&amp;server…</source>
        <translation>&amp;Localizar llama-server…</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Clave</translation>
    </message>
    <message>
        <source>P&amp;rovider</source>
        <translation>P&amp;roveedor</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation>La clave está en el llavero del sistema.</translation>
    </message>
    <message>
        <source>There is no system keychain, so the key is kept only until Pairmark closes.</source>
        <translation>No hay llavero del sistema, así que la clave solo se conserva hasta que se cierre Pairmark.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>Otro servidor compatible con OpenAI</translation>
    </message>
    <message>
        <source>Simulated judge (for the sample only)</source>
        <translation>Juez simulado (solo para el ejemplo)</translation>
    </message>
    <message>
        <source>A key is saved for one address, so choose its provider too.</source>
        <translation>Cada clave se guarda para una dirección, así que elija también su proveedor.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>GGUF models (*.gguf)</source>
        <translation>Modelos GGUF (*.gguf)</translation>
    </message>
    <message>
        <source>Locate llama-server</source>
        <translation>Localizar llama-server</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>The language model that compares the texts, and what it should know about them.</source>
        <translation>El modelo de lenguaje que compara los textos y lo que debe saber de ellos.</translation>
    </message>
    <message>
        <source>Kind of te&amp;xts</source>
        <translation>Tipo de te&amp;xtos</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tarea</translation>
    </message>
    <message>
        <source>The essay question or the job, and who wrote the texts.</source>
        <translation>El tema del ensayo o el puesto de trabajo, y quién escribió los textos.</translation>
    </message>
    <message>
        <source>Test the &amp;judge</source>
        <translation>Probar el &amp;juez</translation>
    </message>
    <message>
        <source>Cost cap and advanced settings</source>
        <translation>Tope de gasto y opciones avanzadas</translation>
    </message>
    <message>
        <source>Next: see the cost</source>
        <translation>Siguiente: ver el costo</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln model(s); choose one from the list.</source>
        <translation>
            <numerusform>Se encontró %Ln modelo; elíjalo en la lista.</numerusform>
            <numerusform>Se encontraron %Ln modelos; elija uno de la lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Sin tope</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>At most. More give narrower error bars, and cost more.</source>
        <translation>Como máximo. Con más, baja el margen de error y sube el costo.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>For a million tokens in, and out.</source>
        <translation>Por millón de tokens de entrada y de salida.</translation>
    </message>
    <message>
        <source>Cost cap</source>
        <translation>Tope de gasto</translation>
    </message>
    <message>
        <source>For the whole project.</source>
        <translation>Para todo el proyecto.</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Llamadas simultáneas</translation>
    </message>
    <message>
        <source>At most; Pairmark slows down for a rate limit.</source>
        <translation>Como máximo; Pairmark las reduce si topa con un límite.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation>Cuántos tokens puede leer el modelo.</translation>
    </message>
    <message>
        <source>Longest answer</source>
        <translation>Respuesta máxima</translation>
    </message>
    <message>
        <source>In tokens. Raise this if answers are cut off.</source>
        <translation>En tokens. Auméntela si las respuestas se cortan.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>Discover &amp;features, beside any that I add</source>
        <translation>Desc&amp;ubrir criterios, además de los que yo añada</translation>
    </message>
    <message>
        <source>Random pairs, as in the paper</source>
        <translation>Pares al azar, como en el artículo</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Optional: makes grouping cheaper for thousands of items</source>
        <translation>Opcional: abarata la agrupación con miles de textos</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>Modelo de embeddings</translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation>Nota mínima</translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation>Nota máxima</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Letters, if any: A=90%, B=80%, C=70%, F=0</source>
        <translation>Letras (opcional): A=90%, B=80%, C=70%, F=0</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>A few items that I mark</source>
        <translation>Algunos textos que califico</translation>
    </message>
    <message>
        <source>Grade boundaries</source>
        <translation>Puntos de corte</translation>
    </message>
    <message>
        <source>A target distribution</source>
        <translation>Una distribución objetivo</translation>
    </message>
    <message>
        <source>How marks are set</source>
        <translation>Cómo se asignan las notas</translation>
    </message>
    <message>
        <source>Boundaries or shares</source>
        <translation>Puntos de corte o proporciones</translation>
    </message>
    <message>
        <source>Marks from</source>
        <translation>Notas de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>en pasos de</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Según</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Each mark&apos;s lowest score, or weakest item: A=575, B=500, C=Ann Lee</source>
        <translation>Puntuación mínima o texto más débil de cada nota: A=575, B=500, C=Ana Ruiz</translation>
    </message>
    <message>
        <source>Each mark&apos;s share, for large groups: A=20%, B=50%, C=30%</source>
        <translation>Proporción de cada nota, para grupos grandes: A=20%, B=50%, C=30%</translation>
    </message>
    <message>
        <source>Mark a few items from weak to strong, and the rest follow their scores. Eight is usually enough.</source>
        <translation>Califique algunos textos, de débiles a fuertes, y los demás recibirán nota según su puntuación. Suele bastar con ocho.</translation>
    </message>
    <message>
        <source>Select an item to read it.</source>
        <translation>Seleccione un texto para leerlo.</translation>
    </message>
    <message>
        <source>&amp;Suggest one to mark</source>
        <translation>&amp;Sugerir un texto</translation>
    </message>
    <message>
        <source>&amp;Give</source>
        <translation>&amp;Calificar</translation>
    </message>
    <message>
        <source>&amp;Override…</source>
        <translation>Ajuste &amp;manual…</translation>
    </message>
    <message>
        <source>Export the &amp;log…</source>
        <translation>Exportar &amp;registro…</translation>
    </message>
    <message>
        <source>&amp;Export marks…</source>
        <translation>Exportar &amp;notas…</translation>
    </message>
    <message>
        <source>Your mark is an example for all the others. Give an empty one to take it back.</source>
        <translation>Su nota sirve de ejemplo para todas las demás. Déjela vacía para retirarla.</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Su nota</translation>
    </message>
    <message>
        <source>Override a mark</source>
        <translation>Ajuste manual de una nota</translation>
    </message>
    <message>
        <source>Leave it empty to withdraw an override</source>
        <translation>Déjela vacía para retirar un ajuste manual</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Nota</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Motivo</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>¿Por qué esta puntuación?</translation>
    </message>
    <message>
        <source>A score follows from the item&apos;s comparisons. Losing to a strong text costs little, and beating a weak one earns little.</source>
        <translation>La puntuación resulta de las comparaciones del texto. Perder ante un texto fuerte resta poco, y ganar a uno débil suma poco.</translation>
    </message>
    <message>
        <source>Its scores</source>
        <translation>Sus puntuaciones</translation>
    </message>
    <message>
        <source>The comparisons behind the selected score</source>
        <translation>Las comparaciones en que se basa la puntuación seleccionada</translation>
    </message>
    <message>
        <source>← &amp;Back</source>
        <translation>← &amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Read both texts…</source>
        <translation>&amp;Leer ambos textos…</translation>
    </message>
    <message>
        <source>Both texts, as the judge saw them</source>
        <translation>Ambos textos, tal como los vio el juez</translation>
    </message>
    <message>
        <source>%1: the judge found the text on the left %2.</source>
        <translation>%1: el juez consideró que el texto de la izquierda es %2.</translation>
    </message>
    <message>
        <source>The project does not hold this text.</source>
        <translation>El proyecto no contiene este texto.</translation>
    </message>
    <message>
        <source>The text on the left</source>
        <translation>El texto de la izquierda</translation>
    </message>
    <message>
        <source>The text on the right</source>
        <translation>El texto de la derecha</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>← The left is better</source>
        <translation>← Mejor el izquierdo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>The right is better →</source>
        <translation>Mejor el derecho →</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Check the model against your own judgement, and read the items that are least certain.</source>
        <translation>Contraste el modelo con su propio juicio y lea los textos más dudosos.</translation>
    </message>
    <message>
        <source>&amp;Judge pairs</source>
        <translation>&amp;Juzgar pares</translation>
    </message>
    <message>
        <source>Pairs to judge appear here once there are texts.</source>
        <translation>Los pares por juzgar aparecerán aquí cuando haya textos.</translation>
    </message>
    <message>
        <source>&amp;Second look (%L1)</source>
        <translation>&amp;Segunda lectura (%L1)</translation>
    </message>
    <message>
        <source>No item needs a second look.</source>
        <translation>Ningún texto requiere una segunda lectura.</translation>
    </message>
    <message>
        <source>Select a row to read the text.</source>
        <translation>Seleccione una fila para leer el texto.</translation>
    </message>
    <message>
        <source>&amp;Override its mark…</source>
        <translation>Ajustar su &amp;nota…</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Menciones</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>&amp;Mover a</translation>
    </message>
    <message>
        <source>S&amp;plit off…</source>
        <translation>E&amp;xtraer…</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>For a citation such as “wordy”, of which more is worse</source>
        <translation>Para una mención como «verborrea», en la que más es peor</translation>
    </message>
    <message>
        <source>%1 (%2×): %3</source>
        <translation>%1 (%2×): %3</translation>
    </message>
    <message>
        <source>No feature</source>
        <translation>Ningún criterio</translation>
    </message>
    <message>
        <source>Split off a feature</source>
        <translation>Extraer un criterio</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Descripción</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>Nivel &amp;bajo</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>Nivel &amp;alto</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>Guardar el gráfico…</translation>
    </message>
    <message>
        <source>The mean of the features in the rubric.</source>
        <translation>La media de los criterios de la rúbrica.</translation>
    </message>
    <message>
        <source>Which text serves the task better, all things considered.</source>
        <translation>Qué texto cumple mejor la tarea, en conjunto.</translation>
    </message>
    <message>
        <source>Citations left over</source>
        <translation>Menciones sin asignar</translation>
    </message>
    <message>
        <source>How scores are estimated</source>
        <translation>Cómo se estiman las puntuaciones</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calibrado</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Como en el artículo</translation>
    </message>
    <message>
        <source>&amp;Drop below reliability</source>
        <translation>&amp;Fiabilidad mínima</translation>
    </message>
    <message>
        <source>&amp;Estimator</source>
        <translation>&amp;Estimador</translation>
    </message>
    <message>
        <source>&amp;Lambda</source>
        <translation>&amp;Lambda</translation>
    </message>
    <message>
        <source>Only the calibrated error bars can be taken at their word.</source>
        <translation>Solo los márgenes de error calibrados pueden tomarse al pie de la letra.</translation>
    </message>
    <message>
        <source>&amp;Rename or reword…</source>
        <translation>&amp;Renombrar o reformular…</translation>
    </message>
    <message>
        <source>&amp;Merge the selected features</source>
        <translation>&amp;Fusionar los criterios seleccionados</translation>
    </message>
    <message>
        <source>&amp;Unmerge</source>
        <translation>&amp;Separar los fusionados</translation>
    </message>
    <message>
        <source>&amp;Let reliability decide</source>
        <translation>&amp;Dejar que decida la fiabilidad</translation>
    </message>
    <message>
        <source>Set the &amp;weight…</source>
        <translation>Asignar el &amp;peso…</translation>
    </message>
    <message>
        <source>&amp;Clear all weights</source>
        <translation>&amp;Quitar todos los pesos</translation>
    </message>
    <message>
        <source>&amp;Improve with more comparisons…</source>
        <translation>&amp;Mejorar con más comparaciones…</translation>
    </message>
    <message>
        <source>Add a feature</source>
        <translation>Añadir un criterio</translation>
    </message>
    <message>
        <source>“%1” will be scored by the next comparisons.</source>
        <translation>«%1» se puntuará en las próximas comparaciones.</translation>
    </message>
    <message>
        <source>Import a rubric</source>
        <translation>Importar una rúbrica</translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) will be scored by the next comparisons.</source>
        <translation>
            <numerusform>%Ln criterio se puntuará en las próximas comparaciones.</numerusform>
            <numerusform>%Ln criterios se puntuarán en las próximas comparaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reword the feature</source>
        <translation>Reformular el criterio</translation>
    </message>
    <message>
        <source>The overall score becomes the weighted mean of the rubric.</source>
        <translation>La puntuación global pasa a ser la media ponderada de la rúbrica.</translation>
    </message>
    <message>
        <source>would be kept</source>
        <translation>se conservaría</translation>
    </message>
    <message>
        <source>would be dropped</source>
        <translation>se descartaría</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>The rubric appears here once the items have been compared.
If you have criteria of your own, add them now.</source>
        <translation>La rúbrica aparecerá aquí cuando se hayan comparado los textos.
Si tiene criterios propios, añádalos ahora.</translation>
    </message>
    <message>
        <source>Mer&amp;ge them</source>
        <translation>&amp;Fusionarlos</translation>
    </message>
    <message>
        <source>A &amp;feature of your own…</source>
        <translation>Un &amp;criterio propio…</translation>
    </message>
    <message>
        <source>A &amp;rubric from a table…</source>
        <translation>Una &amp;rúbrica desde una tabla…</translation>
    </message>
    <message>
        <source>Next: see the scores</source>
        <translation>Siguiente: ver puntuaciones</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>A&amp;dvanced…</source>
        <translation>Avanza&amp;do…</translation>
    </message>
    <message>
        <source>&amp;Use it</source>
        <translation>&amp;Usarlo</translation>
    </message>
    <message>
        <source>What if the t&amp;hreshold were</source>
        <translation>Si el um&amp;bral fuera</translation>
    </message>
    <message>
        <source>Why it failed</source>
        <translation>Motivo del fallo</translation>
    </message>
    <message>
        <source>(no item)</source>
        <translation>(ningún texto)</translation>
    </message>
    <message>
        <source>The judge&apos;s settings have just changed; check them and start again.</source>
        <translation>La configuración del juez acaba de cambiar; revísela y empiece de nuevo.</translation>
    </message>
    <message>
        <source>This project names %1 as its judge, which you have not chosen on this computer. Send the texts there, with your key for it?</source>
        <translation>Este proyecto indica %1 como juez, y usted no lo ha elegido en este equipo. ¿Enviar allí los textos, con la clave correspondiente?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Estimated cost</source>
        <translation>Costo estimado</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tiempo estimado</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation>Gasto hasta ahora</translation>
    </message>
    <message>
        <source>Time left in this stage</source>
        <translation>Falta en esta etapa</translation>
    </message>
    <message>
        <source>The cost appears here once there are texts, a task and a judge.</source>
        <translation>El costo aparecerá aquí cuando haya textos, una tarea y un juez.</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Enviar ahora</translation>
    </message>
    <message>
        <source>Send as a half-price batch</source>
        <translation>Enviar en lote a mitad de precio</translation>
    </message>
    <message>
        <source>Queue for a request file</source>
        <translation>En cola para un archivo de solicitudes</translation>
    </message>
    <message>
        <source>&amp;Start comparing</source>
        <translation>Empezar a &amp;comparar</translation>
    </message>
    <message>
        <source>&amp;Export requests…</source>
        <translation>E&amp;xportar solicitudes…</translation>
    </message>
    <message>
        <source>&amp;Import answers…</source>
        <translation>&amp;Importar respuestas…</translation>
    </message>
    <message>
        <source>Cancel the &amp;batch</source>
        <translation>Cancelar el &amp;lote</translation>
    </message>
    <message>
        <source>How to send</source>
        <translation>Cómo enviar</translation>
    </message>
    <message>
        <source>Other ways to send</source>
        <translation>Otras formas de envío</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in an open batch. Continue to wait for the answers.</source>
        <translation>
            <numerusform>%Ln solicitud en un lote abierto. Continúe para esperar la respuesta.</numerusform>
            <numerusform>%Ln solicitudes en un lote abierto. Continúe para esperar las respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Failed, and asked again when you continue</source>
        <translation>Fallidas; se repetirán al continuar</translation>
    </message>
    <message>
        <source>Features found</source>
        <translation>Criterios encontrados</translation>
    </message>
    <message>
        <source>They appear here after the first round of comparisons.</source>
        <translation>Aparecerán aquí tras la primera ronda de comparaciones.</translation>
    </message>
    <message>
        <source>Export requests</source>
        <translation>Exportar solicitudes</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Import answers</source>
        <translation>Importar respuestas</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Freeze the scores before you hand them out. They then never move, and work that arrives late is scored on the same scale.</source>
        <translation>Fije las puntuaciones antes de entregarlas. Así ya no cambian, y los trabajos que lleguen tarde se puntúan en la misma escala.</translation>
    </message>
    <message>
        <source>First &amp;check that the judge still agrees with the scale</source>
        <translation>&amp;Comprobar antes que el juez sigue coincidiendo con la escala</translation>
    </message>
    <message>
        <source>&amp;Freeze the scores</source>
        <translation>&amp;Fijar las puntuaciones</translation>
    </message>
    <message>
        <source>&amp;Use another project&apos;s scale…</source>
        <translation>&amp;Usar la escala de otro proyecto…</translation>
    </message>
    <message>
        <source>Score this pile on the scale of an earlier one, such as last term&apos;s class</source>
        <translation>Puntuar este conjunto en la escala de uno anterior, como la clase del semestre pasado</translation>
    </message>
    <message>
        <source>The scale&apos;s name</source>
        <translation>El nombre de la escala</translation>
    </message>
    <message>
        <source>The scale</source>
        <translation>La escala</translation>
    </message>
    <message numerus="yes">
        <source>The scale “%1” is in use, with the overall score and %n feature(s).</source>
        <translation>
            <numerusform>Se usa la escala «%1», con la puntuación global y %n criterio.</numerusform>
            <numerusform>Se usa la escala «%1», con la puntuación global y %n criterios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is frozen yet: the scores still follow every change.</source>
        <translation>Aún no se ha fijado nada: las puntuaciones siguen reflejando cada cambio.</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Un nombre (opcional)</translation>
    </message>
    <message>
        <source>&amp;Score the late items</source>
        <translation>Puntuar los &amp;tardíos</translation>
    </message>
    <message>
        <source>Late items</source>
        <translation>Textos tardíos</translation>
    </message>
    <message>
        <source>&amp;Import late items…</source>
        <translation>&amp;Importar textos tardíos…</translation>
    </message>
    <message>
        <source>Items that you import after freezing wait here to be scored.</source>
        <translation>Los textos que importe después de fijar la escala quedan aquí, pendientes de puntuar.</translation>
    </message>
    <message>
        <source>Use another project&apos;s scale</source>
        <translation>Usar la escala de otro proyecto</translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln late item(s).</source>
        <translation>
            <numerusform>Se puntuó %Ln texto tardío.</numerusform>
            <numerusform>Se puntuaron %Ln textos tardíos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tied with %Ln other item(s)</source>
        <translation>
            <numerusform>Empatado con %Ln texto más</numerusform>
            <numerusform>Empatado con otros %Ln textos</numerusform>
        </translation>
    </message>
    <message>
        <source>500 is average. The ± holds the true score 19 times out of 20, so items whose bands overlap are tied. Scores are not marks.</source>
        <translation>500 es la media. El ± abarca la puntuación real 19 de cada 20 veces, así que los textos cuyas bandas se superponen están empatados. Las puntuaciones no son notas.</translation>
    </message>
    <message>
        <source>Scores appear here once the items have been compared.</source>
        <translation>Las puntuaciones aparecerán aquí cuando se hayan comparado los textos.</translation>
    </message>
    <message>
        <source>These scores are frozen as “%1”.</source>
        <translation>Estas puntuaciones están fijadas como «%1».</translation>
    </message>
    <message>
        <source>Which items to show</source>
        <translation>Qué textos mostrar</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Todos los textos</translation>
    </message>
    <message>
        <source>Doubtful or not scored</source>
        <translation>Dudosos o sin puntuar</translation>
    </message>
    <message>
        <source>Overall: %1.</source>
        <translation>Global: %1.</translation>
    </message>
    <message>
        <source>Select two items to see how likely it is that one beats the other.</source>
        <translation>Seleccione dos textos para ver la probabilidad de que uno supere al otro.</translation>
    </message>
    <message>
        <source>&amp;Why this score?</source>
        <translation>¿Por &amp;qué esta puntuación?</translation>
    </message>
    <message>
        <source>Compare &amp;these more…</source>
        <translation>&amp;Comparar más…</translation>
    </message>
    <message>
        <source>Buy more comparisons for the selected items only</source>
        <translation>Comprar más comparaciones solo para los textos seleccionados</translation>
    </message>
    <message>
        <source>E&amp;xport scores…</source>
        <translation>E&amp;xportar puntuaciones…</translation>
    </message>
    <message>
        <source>Scores in logits, a row for each &amp;feature…</source>
        <translation>Puntuaciones en logits, una &amp;fila por criterio…</translation>
    </message>
    <message>
        <source>&amp;Rubric…</source>
        <translation>&amp;Rúbrica…</translation>
    </message>
    <message>
        <source>C&amp;orrelations…</source>
        <translation>&amp;Correlaciones…</translation>
    </message>
    <message>
        <source>&amp;Position bias…</source>
        <translation>Sesgo de &amp;posición…</translation>
    </message>
    <message>
        <source>&amp;Verdicts…</source>
        <translation>&amp;Veredictos…</translation>
    </message>
    <message>
        <source>&amp;Citations…</source>
        <translation>&amp;Menciones…</translation>
    </message>
    <message>
        <source>&amp;Items…</source>
        <translation>&amp;Textos…</translation>
    </message>
    <message>
        <source>Export &amp;other tables</source>
        <translation>Exportar &amp;otras tablas</translation>
    </message>
    <message>
        <source>%1 – Pairmark</source>
        <translation>%1 – Pairmark</translation>
    </message>
    <message>
        <source>The judge is still working. The answers so far are saved, and you can go on later.</source>
        <translation>El juez sigue trabajando. Las respuestas recibidas están guardadas y podrá continuar después.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Detener y cerrar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Pairmark</source>
        <translation>&amp;Acerca de Pairmark</translation>
    </message>
    <message>
        <source>Pairmark %1 is free software under the GNU General Public License, version 3. Its French and Spanish were translated by a language model.</source>
        <translation>Pairmark %1 es software libre bajo la Licencia Pública General de GNU, versión 3. Las traducciones al francés y al español son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Proyecto</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation>Abrir el &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Every change is saved as you make it, in %1.</source>
        <translation>Cada cambio se guarda al instante, en %1.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>&amp;Importar archivos…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Close Pairmark and open it again to have all of it in this language.</source>
        <translation>Cierre Pairmark y vuelva a abrirlo para verlo todo en este idioma.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Save a copy, and go on in it</source>
        <translation>Guardar una copia y continuar en ella</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copia</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln texto</numerusform>
            <numerusform>%Ln textos</numerusform>
        </translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s)</source>
        <translation>
            <numerusform>%Ln comparación</numerusform>
            <numerusform>%Ln comparaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln criterio</numerusform>
            <numerusform>%Ln criterios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) scored</source>
        <translation>
            <numerusform>%Ln texto puntuado</numerusform>
            <numerusform>%Ln textos puntuados</numerusform>
        </translation>
    </message>
    <message>
        <source>frozen as “%1”</source>
        <translation>fijada como «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) marked</source>
        <translation>
            <numerusform>%Ln texto con nota</numerusform>
            <numerusform>%Ln textos con nota</numerusform>
        </translation>
    </message>
    <message>
        <source>Show every tool</source>
        <translation>Todas las herramientas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Wait for the judge.</source>
        <translation>Espere al juez.</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Preselección</translation>
    </message>
    <message>
        <source>P&amp;laces</source>
        <translation>P&amp;lazas</translation>
    </message>
    <message>
        <source>Compare &amp;groups</source>
        <translation>&amp;Comparar grupos</translation>
    </message>
    <message>
        <source>Export for an &amp;audit…</source>
        <translation>Exportar para &amp;auditoría…</translation>
    </message>
    <message>
        <source>The shortlist appears here once the items have been compared.</source>
        <translation>La preselección aparecerá aquí cuando se hayan comparado los textos.</translation>
    </message>
    <message>
        <source>Attach a table of groups…</source>
        <translation>Adjuntar una tabla de grupos…</translation>
    </message>
    <message>
        <source>Choose a folder for the audit</source>
        <translation>Elegir una carpeta para la auditoría</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>No item matches.</source>
        <translation>Ningún texto coincide.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Model files (*.gguf)</source>
        <translation>Archivos de modelo (*.gguf)</translation>
    </message>
    <message>
        <source>Items to find them on, at most</source>
        <translation>Textos en los que buscar (máx.)</translation>
    </message>
    <message>
        <source>Texts to set each against</source>
        <translation>Textos de contraste para cada uno</translation>
    </message>
    <message>
        <source>Proposals for each item</source>
        <translation>Propuestas por texto</translation>
    </message>
    <message>
        <source>Candidates to check</source>
        <translation>Candidatos que comprobar</translation>
    </message>
    <message>
        <source>One for each item</source>
        <translation>Uno por texto</translation>
    </message>
    <message>
        <source>Traits in one call</source>
        <translation>Rasgos por llamada</translation>
    </message>
    <message>
        <source>Words of each text to score</source>
        <translation>Palabras que puntuar por texto</translation>
    </message>
    <message>
        <source>Drop those true of under</source>
        <translation>Descartar si se cumplen en menos del</translation>
    </message>
    <message>
        <source>Try every candidate on every text: exact, but much slower</source>
        <translation>Probar cada candidato en cada texto: exacto, pero mucho más lento</translation>
    </message>
    <message>
        <source>Find traits</source>
        <translation>Buscar rasgos</translation>
    </message>
    <message>
        <source>The judge proposes and checks traits. A second, small model then keeps those that best help it to foretell the texts, and a third tells which proposals mean the same.</source>
        <translation>El juez propone y comprueba rasgos. Luego, un segundo modelo, pequeño, conserva los que más le ayudan a predecir los textos, y un tercero detecta qué propuestas significan lo mismo.</translation>
    </message>
    <message>
        <source>Scoring model</source>
        <translation>Modelo de puntuación</translation>
    </message>
    <message>
        <source>A GGUF file, or a model on a vLLM server</source>
        <translation>Un archivo GGUF o un modelo en un servidor vLLM</translation>
    </message>
    <message>
        <source>Its server</source>
        <translation>Su servidor</translation>
    </message>
    <message>
        <source>Only if it is not a file, nor at the judge&apos;s endpoint</source>
        <translation>Solo si no es un archivo ni está en el endpoint del juez</translation>
    </message>
    <message>
        <source>A GGUF file, or a model at the judge&apos;s endpoint</source>
        <translation>Un archivo GGUF o un modelo del endpoint del juez</translation>
    </message>
    <message>
        <source>Traits wanted</source>
        <translation>Rasgos deseados</translation>
    </message>
    <message>
        <source>Only the shortlist of</source>
        <translation>Solo la preselección de</translation>
    </message>
    <message>
        <source>Only items where</source>
        <translation>Solo textos con</translation>
    </message>
    <message>
        <source>column=value</source>
        <translation>columna=valor</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>What is in this pile? Yes/no statements that describe it best, the most telling first. Select some to see the items that have them.</source>
        <translation>¿Qué hay en este conjunto? Las afirmaciones de sí o no que mejor lo describen, de más a menos reveladoras. Seleccione algunas para ver los textos que las cumplen.</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplejidad</translation>
    </message>
    <message>
        <source>&amp;Traits</source>
        <translation>&amp;Rasgos</translation>
    </message>
    <message>
        <source>Preference &amp;model</source>
        <translation>&amp;Modelo de preferencias</translation>
    </message>
    <message>
        <source>There are no traits yet. Find some, or add your own.</source>
        <translation>Aún no hay rasgos. Búsquelos o añada los suyos.</translation>
    </message>
    <message>
        <source>Traits can be found once there are texts.</source>
        <translation>Podrá buscar rasgos cuando haya textos.</translation>
    </message>
    <message>
        <source>The &amp;traits…</source>
        <translation>Los &amp;rasgos…</translation>
    </message>
    <message>
        <source>The &amp;items shown…</source>
        <translation>Los &amp;textos mostrados…</translation>
    </message>
    <message>
        <source>The &amp;chart…</source>
        <translation>El &amp;gráfico…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Find traits…</source>
        <translation>&amp;Buscar rasgos…</translation>
    </message>
    <message>
        <source>&amp;Check new items…</source>
        <translation>&amp;Comprobar nuevos…</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Add to the &amp;rubric</source>
        <translation>Añadir a &amp;la rúbrica</translation>
    </message>
    <message>
        <source>Add &amp;your own…</source>
        <translation>&amp;Añadir propio…</translation>
    </message>
    <message>
        <source>&amp;Rate the items on the traits…</source>
        <translation>Valorar &amp;textos según los rasgos…</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation>Añadir un rasgo</translation>
    </message>
    <message>
        <source>A statement that is true or false of one text, such as “Names the company.”</source>
        <translation>Una afirmación que sea verdadera o falsa para un texto, como «Nombra la empresa».</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Import a pile of essays or cover letters. A language model compares them in pairs; Pairmark finds the rubric in the differences that it cites, and scores every text with error bars.</source>
        <translation>Importe un conjunto de ensayos o cartas de presentación. Un modelo de lenguaje los compara por pares; Pairmark extrae la rúbrica de las diferencias que este menciona y puntúa cada texto con su margen de error.</translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation>Probar el e&amp;jemplo</translation>
    </message>
    <message>
        <source>200 invented cover letters and a simulated judge. It needs no key and no network.</source>
        <translation>200 cartas de presentación inventadas y un juez simulado. No requiere clave ni red.</translation>
    </message>
    <message>
        <source>Start with your own texts</source>
        <translation>Empiece con sus propios textos</translation>
    </message>
    <message>
        <source>Choose the kind and then the files, or drop them here. The project is saved as you go, among your documents.</source>
        <translation>Elija el tipo y luego los archivos, o suéltelos aquí. El proyecto se guarda sobre la marcha, entre sus documentos.</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;Abrir un proyecto…</translation>
    </message>
    <message>
        <source>&amp;New empty project…</source>
        <translation>&amp;Nuevo proyecto vacío…</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>More of the wording is more of that feature</source>
        <translation>Más de la formulación es más de ese criterio</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score, their mean: %2 (%3).</source>
        <translation>
            <numerusform>Criterio conservado: %1 de %n. Fiabilidad de la puntuación global, su media: %2 (%3).</numerusform>
            <numerusform>Criterios conservados: %1 de %n. Fiabilidad de la puntuación global, su media: %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>The overall scores are mostly noise, so no marks follow from them; compare more, or try a more capable judge.</source>
        <translation>Las puntuaciones globales son sobre todo ruido, así que de ellas no salen notas; compare más o pruebe un juez más capaz.</translation>
    </message>
    <message>
        <source>The scores are mostly noise. Allow more comparisons per item, or choose a more capable judge.</source>
        <translation>Las puntuaciones son sobre todo ruido. Permita más comparaciones por texto o elija un juez más capaz.</translation>
    </message>
    <message>
        <source>scored by the simulated judge</source>
        <translation>puntuado por el juez simulado</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) still to be scored as late on this scale; any earlier scale keeps its scores.</source>
        <translation>
            <numerusform>Queda %Ln texto por puntuar como tardío en esta escala; las escalas anteriores conservan sus puntuaciones.</numerusform>
            <numerusform>Quedan %Ln textos por puntuar como tardíos en esta escala; las escalas anteriores conservan sus puntuaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, over its quota or failing; nothing saved so far is lost.</source>
        <translation>El disco que contiene %1 está lleno, supera su cuota o falla; no se pierde nada de lo ya guardado.</translation>
    </message>
    <message>
        <source>The assignment&apos;s maximum, if the file does not say</source>
        <translation>La nota máxima de la actividad, si el archivo no la indica</translation>
    </message>
    <message>
        <source>%1 says that “%2” answered, but “%3” was asked; if they are the same model, replace the name in the file.</source>
        <translation>%1 indica que respondió «%2», pero se preguntó a «%3»; si son el mismo modelo, sustituya el nombre en el archivo.</translation>
    </message>
    <message>
        <source>The file says that the assignment is out of %1.</source>
        <translation>El archivo indica que la actividad es sobre %1.</translation>
    </message>
    <message>
        <source>The file does not say what the assignment is out of; enter that number under “Out of”, or give it with --out-of.</source>
        <translation>El archivo no indica la nota máxima de la actividad; escríbala en «Sobre» o indíquela con --out-of.</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Según el archivo</translation>
    </message>
    <message>
        <source>&amp;Out of</source>
        <translation>S&amp;obre</translation>
    </message>
    <message>
        <source>Wordings to group: %L1.</source>
        <translation>Formulaciones por agrupar: %L1.</translation>
    </message>
    <message>
        <source>“%1” has no earlier mark or feedback.</source>
        <translation>«%1» no tiene notas ni comentarios anteriores.</translation>
    </message>
    <message>
        <source>Your marks and feedback that have since been replaced</source>
        <translation>Sus notas y comentarios que se han sustituido después</translation>
    </message>
    <message>
        <source>Bring an earlier mark or feedback back</source>
        <translation>Recuperar una nota o unos comentarios anteriores</translation>
    </message>
    <message>
        <source>As `show --earlier` lists it</source>
        <translation>Tal como lo muestra `show --earlier`</translation>
    </message>
    <message>
        <source>To adopt it: %1</source>
        <translation>Para adoptarla: %1</translation>
    </message>
    <message>
        <source>prepare late items</source>
        <translation>preparar los textos tardíos</translation>
    </message>
    <message>
        <source>Take back the last command that changed the project</source>
        <translation>Deshacer la última orden que cambió el proyecto</translation>
    </message>
    <message>
        <source>The items have no ids of their own, only row numbers; add your columns to the exported table of items, and attach that.</source>
        <translation>Los textos no tienen identificador propio, solo un número de fila; añada sus columnas a la tabla exportada de textos y adjúntela.</translation>
    </message>
    <message>
        <source>unread file</source>
        <translation>archivo sin leer</translation>
    </message>
    <message>
        <source>Another file came for it, which may be the final version: %1</source>
        <translation>Llegó otro archivo, que puede ser la versión final: %1</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>The provider will not judge it, so please read it yourself: %1.</source>
        <translation>El proveedor se niega a juzgarlo; léalo usted: %1.</translation>
    </message>
    <message>
        <source>name the writer of %1</source>
        <translation>indicar el autor de %1</translation>
    </message>
    <message>
        <source>It was imported with its names kept, so the judge still sees them.</source>
        <translation>Se importó con sus nombres, así que el juez sigue viéndolos.</translation>
    </message>
    <message>
        <source>The judge has already read it as it was. Those comparisons still count, and new ones leave the name out.</source>
        <translation>El juez ya lo leyó tal como estaba. Esas comparaciones siguen contando y las nuevas omiten el nombre.</translation>
    </message>
    <message>
        <source>The provider refused these, so they are set aside; please read them yourself: %1.</source>
        <translation>El proveedor rechazó estos textos, que quedan apartados; léalos usted: %1.</translation>
    </message>
    <message>
        <source>The last step (%1) cannot be taken back, so nothing was undone.</source>
        <translation>El último paso (%1) es irreversible, así que no se deshizo nada.</translation>
    </message>
    <message>
        <source>work with the judge</source>
        <translation>el trabajo con el juez</translation>
    </message>
    <message>
        <source>These items are flagged, so read them yourself: %1.</source>
        <translation>Estos textos están señalados; léalos usted: %1.</translation>
    </message>
    <message>
        <source>No feature is in the rubric, so there is no overall score.</source>
        <translation>La rúbrica no tiene ningún criterio, así que no hay puntuación global.</translation>
    </message>
    <message>
        <source>“%1” is part of the overall score and has no verdicts, so there is no overall score yet; run the comparisons, or drop it.</source>
        <translation>«%1» forma parte de la puntuación global y no tiene veredictos, así que aún no hay puntuación global; haga las comparaciones o descártelo.</translation>
    </message>
    <message>
        <source>Since “%1” was frozen, the judge has changed.</source>
        <translation>Desde que se fijó «%1», ha cambiado el juez.</translation>
    </message>
    <message>
        <source>Since “%1” was frozen, the rubric has changed.</source>
        <translation>Desde que se fijó «%1», ha cambiado la rúbrica.</translation>
    </message>
    <message>
        <source>Since “%1” was frozen, the verdicts have changed.</source>
        <translation>Desde que se fijó «%1», han cambiado los veredictos.</translation>
    </message>
    <message>
        <source>It still counts what has been taken out: %1.</source>
        <translation>Todavía cuenta lo que se ha quitado: %1.</translation>
    </message>
    <message>
        <source>Scores and exports stay as they were until you freeze a new, named version.</source>
        <translation>Las puntuaciones y las exportaciones no cambian hasta que fije una nueva versión con nombre.</translation>
    </message>
    <message>
        <source>edit the feedback for %1</source>
        <translation>editar los comentarios para %1</translation>
    </message>
    <message>
        <source>The items have no ids of their own, only row numbers, which say nothing about who is who in a gradebook; import a table with a column of the students&apos; ids.</source>
        <translation>Los textos no tienen identificador propio, solo un número de fila, que no identifica a nadie en un libro de calificaciones; importe una tabla con una columna de identificadores del alumnado.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Marks of flagged items</source>
        <translation>Notas de los textos señalados</translation>
    </message>
    <message numerus="yes">
        <source>These columns were not sent to the judge, but %Ln text(s) that it compared kept the writer&apos;s name or may state their group: %1.</source>
        <translation>
            <numerusform>Estas columnas no se enviaron al juez, pero %Ln texto comparado conserva el nombre del autor o puede indicar su grupo: %1.</numerusform>
            <numerusform>Estas columnas no se enviaron al juez, pero %Ln textos comparados conservan el nombre del autor o pueden indicar su grupo: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark “%1” next.</source>
        <translation>Califique ahora «%1».</translation>
    </message>
    <message>
        <source>The items that you marked are too close in score to show how marks rise with it.</source>
        <translation>Los textos que ha calificado tienen puntuaciones demasiado parecidas para mostrar cómo suben las notas con ellas.</translation>
    </message>
    <message>
        <source>Your marks do not rise clearly with the scores, so no other mark can follow from them yet.</source>
        <translation>Sus notas no suben claramente con las puntuaciones, así que aún no se puede deducir ninguna otra.</translation>
    </message>
    <message>
        <source>Far off the line through your other marks, so kept as you gave them but moving nobody else: %1.</source>
        <translation>Muy lejos de la recta de sus otras notas, así que se conservan tal cual sin influir en nadie más: %1.</translation>
    </message>
    <message>
        <source>It is flagged: %1.</source>
        <translation>Está señalado: %1.</translation>
    </message>
    <message>
        <source>far off the line</source>
        <translation>muy lejos de la recta</translation>
    </message>
    <message>
        <source>you marked an earlier text</source>
        <translation>calificó un texto anterior</translation>
    </message>
    <message>
        <source>The text, as the judge saw it in other comparisons</source>
        <translation>El texto, tal como lo vio el juez en otras comparaciones</translation>
    </message>
    <message>
        <source>“%1” beside “%2”</source>
        <translation>«%1» junto a «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mark(s) would change.</source>
        <translation>
            <numerusform>Cambiaría %Ln nota.</numerusform>
            <numerusform>Cambiarían %Ln notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the %1 that would move most.</source>
        <translation>Estos son los %1 que más cambiarían.</translation>
    </message>
    <message>
        <source>No feature is in the rubric, so there is nothing to explain the scores by; keep or add one, or compare more.</source>
        <translation>La rúbrica no tiene ningún criterio, así que nada explica las puntuaciones; conserve o añada uno, o compare más.</translation>
    </message>
    <message>
        <source>The provider refused to read what was cited as “%1”, so that is left out of the rubric.</source>
        <translation>El proveedor se negó a leer lo citado como «%1», así que queda fuera de la rúbrica.</translation>
    </message>
    <message>
        <source>judge a pair</source>
        <translation>juzgar un par</translation>
    </message>
    <message>
        <source>take a verdict back</source>
        <translation>retirar un veredicto</translation>
    </message>
    <message>
        <source>change the settings</source>
        <translation>cambiar los ajustes</translation>
    </message>
    <message numerus="yes">
        <source>Set aside %Ln comparison(s), because %1.</source>
        <translation>
            <numerusform>Se apartó %Ln comparación: %1.</numerusform>
            <numerusform>Se apartaron %Ln comparaciones: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing needs at least two different texts that can be judged, and the project has %1.</source>
        <translation>Para comparar hacen falta al menos dos textos distintos que se puedan juzgar, y el proyecto tiene %1.</translation>
    </message>
    <message>
        <source>Override: %1</source>
        <translation>Ajuste manual: %1</translation>
    </message>
    <message>
        <source>“%1” has no earlier mark or feedback with that number.</source>
        <translation>«%1» no tiene notas ni comentarios anteriores con ese número.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Recuperado: %1.</translation>
    </message>
    <message>
        <source>A table is either live or from a scale, not both.</source>
        <translation>Una tabla es actual o de una escala, no ambas cosas.</translation>
    </message>
    <message>
        <source>The scale “%1” does not hold its citations; those of the live fit can be exported (--live).</source>
        <translation>La escala «%1» no contiene sus citas; se pueden exportar las del ajuste actual (--live).</translation>
    </message>
    <message>
        <source>This table is no part of a scale.</source>
        <translation>Esta tabla no forma parte de una escala.</translation>
    </message>
    <message>
        <source>an erasure</source>
        <translation>un borrado</translation>
    </message>
    <message>
        <source>Other people&apos;s texts still mention them, though the judge no longer sees that: %1.</source>
        <translation>Los textos de otras personas todavía la mencionan, aunque el juez ya no lo ve: %1.</translation>
    </message>
    <message>
        <source>import items</source>
        <translation>importar textos</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln item(s) that had been erased from this project; to bring them back, choose to replace (--replace).</source>
        <translation>
            <numerusform>Se omitió %Ln texto borrado de este proyecto; para que vuelva, elija sustituir (--replace).</numerusform>
            <numerusform>Se omitieron %Ln textos borrados de este proyecto; para que vuelvan, elija sustituir (--replace).</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that were read before keep their texts; to read them in this encoding, choose to replace (--replace).</source>
        <translation>Los archivos ya leídos conservan su texto; para leerlos con esta codificación, elija sustituir (--replace).</translation>
    </message>
    <message>
        <source>import verdicts</source>
        <translation>importar veredictos</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) that the project already has.</source>
        <translation>
            <numerusform>Se omitió %Ln fila que el proyecto ya tiene.</numerusform>
            <numerusform>Se omitieron %Ln filas que el proyecto ya tiene.</numerusform>
        </translation>
    </message>
    <message>
        <source>attach columns</source>
        <translation>adjuntar columnas</translation>
    </message>
    <message>
        <source>This audit is of the live verdicts and rubric, not of the frozen scale “%1”.</source>
        <translation>Esta auditoría es de los veredictos y la rúbrica actuales, no de la escala fijada «%1».</translation>
    </message>
    <message>
        <source>Your own marks may be out of %1 or out of %2; give them again as percentages, or take them back first.</source>
        <translation>Sus notas pueden ser sobre %1 o sobre %2; vuelva a darlas como porcentajes, o retírelas antes.</translation>
    </message>
    <message numerus="yes">
        <source>Converted %Ln mark(s) of yours to the same share of %1.</source>
        <translation>
            <numerusform>Se convirtió %Ln de sus notas a la misma proporción de %1.</numerusform>
            <numerusform>Se convirtieron %Ln de sus notas a la misma proporción de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>give marks</source>
        <translation>poner notas</translation>
    </message>
    <message>
        <source>an override, which stays in the log but can be withdrawn</source>
        <translation>un ajuste manual, que queda en el registro pero se puede retirar</translation>
    </message>
    <message numerus="yes">
        <source>The task and the texts go to “%1” at %2, and %Ln of them with their names and contact details.</source>
        <translation>
            <numerusform>La tarea y los textos van a «%1» en %2, y %Ln de ellos con sus nombres y datos de contacto.</numerusform>
            <numerusform>La tarea y los textos van a «%1» en %2, y %Ln de ellos con sus nombres y datos de contacto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The overall score is the rubric&apos;s mean, so your verdicts check it but hardly move it.</source>
        <translation>La puntuación global es la media de la rúbrica: sus veredictos la comprueban, pero apenas la cambian.</translation>
    </message>
    <message>
        <source>Your verdicts count towards the scores, and show how far to trust the model.</source>
        <translation>Sus veredictos cuentan para las puntuaciones y muestran hasta dónde fiarse del modelo.</translation>
    </message>
    <message>
        <source>The scores are frozen, so your verdicts count once you freeze a new version.</source>
        <translation>Las puntuaciones están fijadas: sus veredictos contarán cuando fije una nueva versión.</translation>
    </message>
    <message>
        <source>The provider refused every comparison (%1); the cause may be in the task.</source>
        <translation>El proveedor rechazó todas las comparaciones (%1); la causa puede estar en la tarea.</translation>
    </message>
    <message>
        <source>Too few of the items that “%1” was frozen with are still there to compare with; run the comparisons and freeze a new version.</source>
        <translation>Quedan muy pocos de los textos con los que se fijó «%1»; haga las comparaciones y fije una nueva versión.</translation>
    </message>
    <message>
        <source>A new version would rest on your own verdicts alone; run the comparisons first.</source>
        <translation>Una nueva versión se basaría solo en sus veredictos; haga antes las comparaciones.</translation>
    </message>
    <message>
        <source>The scale was made for another task than the present one; the judge is given the scale&apos;s own.</source>
        <translation>La escala se hizo para otra tarea; el juez recibe la de la escala.</translation>
    </message>
    <message>
        <source>Give the new version a name, such as “%1”.</source>
        <translation>Dé un nombre a la nueva versión, como «%1».</translation>
    </message>
    <message>
        <source>a freeze</source>
        <translation>fijar las puntuaciones</translation>
    </message>
    <message>
        <source>borrow a scale</source>
        <translation>tomar prestada una escala</translation>
    </message>
    <message numerus="yes">
        <source>Copied the scale “%1”, with the texts of its %Ln anchor(s). It comes into use once the items are scored on it.</source>
        <translation>
            <numerusform>Se copió la escala «%1», con el texto de %Ln ancla. Entrará en uso cuando los textos se puntúen con ella.</numerusform>
            <numerusform>Se copió la escala «%1», con los textos de sus %Ln anclas. Entrará en uso cuando los textos se puntúen con ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>scoring on another scale</source>
        <translation>puntuar con otra escala</translation>
    </message>
    <message>
        <source>%1, %L2 refused</source>
        <translation>%1, rechazos: %L2</translation>
    </message>
    <message>
        <source>add a trait</source>
        <translation>añadir un rasgo</translation>
    </message>
    <message>
        <source>remove a trait</source>
        <translation>quitar un rasgo</translation>
    </message>
    <message>
        <source>Earlier marks and feedback for %1</source>
        <translation>Notas y comentarios anteriores para %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Ea&amp;rlier…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>Feedback sheets appear here once there are items.</source>
        <translation>Las hojas de comentarios aparecen aquí en cuanto hay textos.</translation>
    </message>
    <message>
        <source>Who wrote this?</source>
        <translation>¿Quién escribió esto?</translation>
    </message>
    <message>
        <source>Marks can be given once there are items.</source>
        <translation>Se pueden poner notas en cuanto hay textos.</translation>
    </message>
    <message>
        <source>This changes the mark of %1 and no other. The reason goes into your log, and not to the writer.</source>
        <translation>Esto cambia la nota de %1 y ninguna otra. El motivo va a su registro, no al autor.</translation>
    </message>
    <message>
        <source>Press ← or → for the better text.</source>
        <translation>Pulse ← o → para elegir el mejor texto.</translation>
    </message>
    <message>
        <source>&amp;Freeze a new version</source>
        <translation>&amp;Fijar una nueva versión</translation>
    </message>
    <message>
        <source>What a new version would change</source>
        <translation>Lo que cambiaría una nueva versión</translation>
    </message>
    <message>
        <source>The overall scores are missing or mostly noise, so no shortlist follows from them; compare more, or try a more capable judge.</source>
        <translation>Las puntuaciones globales faltan o son sobre todo ruido, así que no dan ninguna preselección; compare más o pruebe un juez más capaz.</translation>
    </message>
    <message>
        <source>The overall score is no longer of the kind that the boundaries were set for, and has another spread; set them again.</source>
        <translation>La puntuación global ya no es del tipo para el que se fijaron los límites, y tiene otra dispersión; fíjelos de nuevo.</translation>
    </message>
    <message>
        <source>Deleted the copy that was made when the project was upgraded, as it held them too: %1.</source>
        <translation>Se eliminó la copia hecha al actualizar el proyecto, porque también contenía a esa persona: %1.</translation>
    </message>
    <message>
        <source>These columns were not sent to the judge, and a search of the texts that it compared found none of their values. A text can still tell a group in other words.</source>
        <translation>Estas columnas no se enviaron al juez, y una búsqueda en los textos que comparó no encontró ninguno de sus valores. Aun así, un texto puede indicar un grupo con otras palabras.</translation>
    </message>
    <message>
        <source>The numbers that you gave before choosing a range are now out of %1.</source>
        <translation>Los números que dio antes de elegir un intervalo son ahora sobre %1.</translation>
    </message>
    <message>
        <source>Failed re&amp;quests…</source>
        <translation>Solicitudes fa&amp;llidas…</translation>
    </message>
    <message>
        <source>Another Pairmark is at work, and its latest answers do not count yet.</source>
        <translation>Otro Pairmark está trabajando, y sus últimas respuestas aún no cuentan.</translation>
    </message>
    <message>
        <source>How many (default: as given to run, or else %1)</source>
        <translation>Cuántos (por defecto: lo indicado en run, o si no %1)</translation>
    </message>
    <message>
        <source>How often each item is read, in all and at most (default %1)</source>
        <translation>Cuántas veces se lee cada texto, en total y como máximo (por defecto %1)</translation>
    </message>
    <message>
        <source>Rankings in rounds (default), or the paper&apos;s random pairs</source>
        <translation>Clasificaciones por rondas (por defecto), o los pares aleatorios del artículo</translation>
    </message>
    <message>
        <source>The smart plan stops once the rubric has this (default %1)</source>
        <translation>El plan inteligente se detiene cuando la rúbrica la alcanza (por defecto %1)</translation>
    </message>
    <message>
        <source>The smart plan stops once the best K are settled; 0 for no shortlist</source>
        <translation>El plan inteligente se detiene cuando los K mejores están decididos; 0 si no hay preselección</translation>
    </message>
    <message>
        <source>Go on without the comparisons that the model has no room for</source>
        <translation>Seguir sin las comparaciones que no caben en el modelo</translation>
    </message>
    <message>
        <source>Equal on</source>
        <translation>Igual en</translation>
    </message>
    <message>
        <source>%1 is this text</source>
        <translation>%1 es este texto</translation>
    </message>
    <message>
        <source>From strongest to weakest</source>
        <translation>Del más fuerte al más débil</translation>
    </message>
    <message>
        <source>In the order shown, with the others&apos; overall scores: %1.</source>
        <translation>En el orden mostrado, con la puntuación global de los demás: %1.</translation>
    </message>
    <message>
        <source>A ranking by %1.</source>
        <translation>Una clasificación de %1.</translation>
    </message>
    <message>
        <source>The dark mark is the best estimate, and the band shows how far off it could be. The profile comes from comparing the texts with each other, with the help of a language model.</source>
        <translation>La marca oscura es la mejor estimación, y la banda muestra cuánto podría desviarse. El perfil procede de comparar los textos entre sí, con ayuda de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>In a ranking, &gt;&gt; is a gap that the judge called clear, &gt; a slight one and = a tie.</source>
        <translation>En una clasificación, &gt;&gt; es una diferencia que el juez consideró clara, &gt; una leve y = un empate.</translation>
    </message>
    <message>
        <source>A point here is one logit, as in the long table of the scores.</source>
        <translation>Aquí un punto es un logit, como en la tabla larga de las puntuaciones.</translation>
    </message>
    <message>
        <source>Joined %1 as “%2”, because their scores agree.</source>
        <translation>Se han unido %1 como «%2», porque sus puntuaciones coinciden.</translation>
    </message>
    <message>
        <source>Naming joined features</source>
        <translation>Nombrando los criterios unidos</translation>
    </message>
    <message>
        <source>%1 has no column of rankings, such as “c &gt; a &gt;&gt; b = d”.</source>
        <translation>%1 no tiene ninguna columna de clasificaciones, como «c &gt; a &gt;&gt; b = d».</translation>
    </message>
    <message>
        <source>%1 has no column of verdicts, whose cells are A, B, =, ? or empty.</source>
        <translation>%1 no tiene ninguna columna de veredictos, cuyas celdas son A, B, =, ? o están vacías.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not A, B, =, ? or empty</source>
        <translation>«%1» en «%2» no es A, B, =, ? ni está vacío</translation>
    </message>
    <message>
        <source>“shown” must name from 2 to %1 different items, as in “a | b | c”</source>
        <translation>«shown» debe nombrar de 2 a %1 textos distintos, como en «a | b | c»</translation>
    </message>
    <message>
        <source>“%1” under “%2” does not name each of the items shown once, with &gt;&gt;, &gt; or = between them</source>
        <translation>«%1» en «%2» no nombra una vez cada uno de los textos mostrados, con &gt;&gt;, &gt; o = entre ellos</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln reading(s))</source>
        <translation>
            <numerusform>%1 (%Ln lectura)</numerusform>
            <numerusform>%1 (%Ln lecturas)</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge often fails to rank so many texts, so it is now shown %1 at a time.</source>
        <translation>El juez falla a menudo al clasificar tantos textos, así que ahora ve %1 cada vez.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %L1 readings, each of one text, in %Ln comparison(s); a capable judge may need as few as %L2.</source>
        <translation>
            <numerusform>Hasta %L1 lecturas, de un texto cada una, en %Ln comparación; a un buen juez pueden bastarle %L2.</numerusform>
            <numerusform>Hasta %L1 lecturas, de un texto cada una, en %Ln comparaciones; a un buen juez pueden bastarle %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 readings, each of one text, in %Ln comparison(s).</source>
        <translation>
            <numerusform>%L1 lecturas, de un texto cada una, en %Ln comparación.</numerusform>
            <numerusform>%L1 lecturas, de un texto cada una, en %Ln comparaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>No item has been ranked twice, so nothing shows how consistent the judge is. The reliabilities and error bars take it to be very consistent; compare more before relying on them.</source>
        <translation>Ningún texto se ha clasificado dos veces, así que nada muestra la constancia del juez. Las fiabilidades y los márgenes de error lo suponen muy constante; compare más antes de fiarse de ellos.</translation>
    </message>
    <message>
        <source>Scoring, round %1</source>
        <translation>Puntuando, ronda %1</translation>
    </message>
    <message>
        <source>Ran&amp;kings…</source>
        <translation>C&amp;lasificaciones…</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>[this item]</source>
        <translation>[este texto]</translation>
    </message>
    <message>
        <source>Ranking %1: %2</source>
        <translation>Clasificación %1: %2</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>ranking %1</source>
        <translation>clasificación %1</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>un par</translation>
    </message>
    <message>
        <source>Readings: %L1</source>
        <translation>Lecturas: %L1</translation>
    </message>
    <message>
        <source>Readings per item</source>
        <translation>Lecturas por texto</translation>
    </message>
    <message>
        <source>Rankings, until reliability reaches</source>
        <translation>Clasificaciones, hasta una fiabilidad de</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Shortlist to settle</source>
        <translation>Preselección por decidir</translation>
    </message>
    <message>
        <source>Its size. The run then stops once the cut is clear.</source>
        <translation>Su tamaño. Todo se detiene cuando el corte está claro.</translation>
    </message>
    <message>
        <source>Readings, at most</source>
        <translation>Lecturas, como máximo</translation>
    </message>
    <message>
        <source>The judge reads a few texts at a time and says how they differ. Every answer is saved as it arrives, so you can cancel or close at any time and go on later.</source>
        <translation>El juez lee unos pocos textos a la vez y dice en qué se diferencian. Cada respuesta se guarda al llegar, así que puede cancelar o cerrar en cualquier momento y seguir más tarde.</translation>
    </message>
    <message>
        <source>S&amp;kip comparisons that are too long for the model</source>
        <translation>&amp;Omitir las comparaciones demasiado largas para el modelo</translation>
    </message>
    <message>
        <source>A table of verdicts or rankings, or JSON Lines of open comparisons</source>
        <translation>Una tabla de veredictos o clasificaciones, o comparaciones abiertas en JSON Lines</translation>
    </message>
    <message>
        <source>The columns are first, second, and one for each feature; &quot;overall&quot; holds the overall
winner. A cell is A (first is stronger), B, = (equal), empty (not cited) or ? (not asked).
Rankings have the column shown, as a | b | c, and cells such as c &gt;&gt; a = b.</source>
        <translation>Las columnas son first, second y una por criterio; &quot;overall&quot; contiene el ganador global.
Una celda es A (el primero es mejor), B, = (empate), vacía (no citado) o ? (no preguntado).
Las clasificaciones tienen la columna shown, como a | b | c, y celdas como c &gt;&gt; a = b.</translation>
    </message>
    <message>
        <source>Further readings of each item (default %1)</source>
        <translation>Lecturas adicionales de cada texto (por defecto %1)</translation>
    </message>
    <message>
        <source>These ids match no item, and are added without a text; undo this if they are mistyped: %1.</source>
        <translation>Estos identificadores no corresponden a ningún texto y se añaden sin contenido; deshaga esto si están mal escritos: %1.</translation>
    </message>
    <message>
        <source>%1 has no column “first”, as verdicts have, nor “shown”, as rankings have.</source>
        <translation>%1 no tiene la columna «first» de los veredictos ni la columna «shown» de las clasificaciones.</translation>
    </message>
    <message>
        <source>Up to %L1 more readings, unless the answers so far prove to be enough.</source>
        <translation>Hasta %L1 lecturas más, salvo que basten las respuestas ya recibidas.</translation>
    </message>
    <message>
        <source>The number of readings per item</source>
        <translation>El número de lecturas por texto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) still lack an answer; finish the run before freezing, with fewer readings per item if need be.</source>
        <translation>
            <numerusform>%Ln comparación sigue sin respuesta; termine antes de fijar, con menos lecturas por texto si hace falta.</numerusform>
            <numerusform>%Ln comparaciones siguen sin respuesta; termine antes de fijar, con menos lecturas por texto si hace falta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest answer, not counting thinking (default %1)</source>
        <translation>La respuesta más larga, sin contar el razonamiento (por defecto: %1)</translation>
    </message>
    <message>
        <source>How much the model may think (default: the least that it allows)</source>
        <translation>Cuánto puede razonar el modelo (por defecto: lo mínimo que permita)</translation>
    </message>
    <message>
        <source>Confirm that this key is not on a free tier that trains on texts</source>
        <translation>Confirmar que esta clave no es de un plan gratuito que entrena con los textos</translation>
    </message>
    <message>
        <source>The account&apos;s queue for batches is full; run again once its other batches have ended.</source>
        <translation>La cola de lotes de la cuenta está llena; vuelva a ejecutar cuando terminen sus otros lotes.</translation>
    </message>
    <message>
        <source>Thinking must be one of %1.</source>
        <translation>El razonamiento debe ser uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>Nothing was sent: on a free account, this provider may train on the texts and have people read them; if your key is on a paid account, confirm that once with --paid-account.</source>
        <translation>No se envió nada: con una cuenta gratuita, este proveedor puede entrenar con los textos y dejar que los lean personas; si su clave es de una cuenta de pago, confírmelo una vez con --paid-account.</translation>
    </message>
    <message>
        <source>Checking the download, in MB</source>
        <translation>Comprobando la descarga, en MB</translation>
    </message>
    <message>
        <source>What %1 sent is not the published model, as its checksum shows; download it again.</source>
        <translation>Lo que envió %1 no es el modelo publicado, según su suma de comprobación; descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>A model file needs the program pairmark-llama, which this Pairmark was built without; run packaging/get-llama, and build again.</source>
        <translation>Un archivo de modelo necesita el programa pairmark-llama, que falta en esta compilación de Pairmark; ejecute packaging/get-llama y vuelva a compilar.</translation>
    </message>
    <message>
        <source>the key needs a workspace: after the key, put a space and the workspace&apos;s id, which starts with wrkspc_ (%1)</source>
        <translation>la clave necesita un espacio de trabajo: tras la clave, ponga un espacio y su identificador, que empieza por wrkspc_ (%1)</translation>
    </message>
    <message>
        <source>the call was blocked, by the server or by your network&apos;s filter (%1)</source>
        <translation>la llamada fue bloqueada por el servidor o por el filtro de su red (%1)</translation>
    </message>
    <message>
        <source>every server of this model may keep or train on the texts, so choose another model (%1)</source>
        <translation>todos los servidores de este modelo pueden conservar los textos o entrenar con ellos, así que elija otro modelo (%1)</translation>
    </message>
    <message>
        <source>your network&apos;s proxy wants a user name and password; give them in the variable https_proxy, as http://USER:PASSWORD@PROXY:PORT (%1)</source>
        <translation>el proxy de su red pide usuario y contraseña; indíquelos en la variable https_proxy, como http://USER:PASSWORD@PROXY:PORT (%1)</translation>
    </message>
    <message>
        <source>the certificate of %1 is not trusted (%2); if your network inspects encrypted traffic, ask for its certificate to be installed on this computer</source>
        <translation>el certificado de %1 no es de confianza (%2); si su red inspecciona el tráfico cifrado, pida que instalen su certificado en este equipo</translation>
    </message>
    <message>
        <source>no connection came about; a firewall or a proxy may be in the way</source>
        <translation>no se logró la conexión; puede que lo impida un cortafuegos o un proxy</translation>
    </message>
    <message>
        <source>Nothing was sent: Ollama would pass the texts for “%1” on to %2; choose a model that runs on this computer, or a judge whose name ends in “cloud”.</source>
        <translation>No se envió nada: Ollama reenviaría los textos para «%1» a %2; elija un modelo que se ejecute en este equipo, o un juez cuyo nombre acabe en «cloud».</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Poco</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Much</source>
        <translation>Mucho</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Before each answer. More is slower, and can cost several times as much.</source>
        <translation>Antes de cada respuesta. Más es más lento y puede costar varias veces más.</translation>
    </message>
    <message>
        <source>On a free account, this provider may train on the texts and have people read them, and its terms forbid personal information. A key does not show its kind of account. Is yours a paid one?</source>
        <translation>Con una cuenta gratuita, este proveedor puede entrenar con los textos y dejar que los lean personas, y sus condiciones prohíben los datos personales. Una clave no indica su tipo de cuenta. ¿La suya es de pago?</translation>
    </message>
    <message>
        <source>It is a paid account</source>
        <translation>Es una cuenta de pago</translation>
    </message>
    <message>
        <source>The provider has not yet deleted its copy of a batch; to ask it again, cancel the batches (requests cancel).</source>
        <translation>El proveedor aún no ha borrado su copia de un lote; para volver a pedírselo, cancele los lotes (requests cancel).</translation>
    </message>
    <message>
        <source>The batch&apos;s results did not arrive whole; run again to fetch them, or keep what can be read (requests cancel).</source>
        <translation>Los resultados del lote no llegaron enteros; vuelva a ejecutar para traerlos, o quédese con lo legible (requests cancel).</translation>
    </message>
    <message>
        <source>Name the items from a class list, or add columns that no judge sees</source>
        <translation>Poner nombre a los elementos a partir de una lista de clase, o añadir columnas que ningún juez ve</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 attachments</source>
        <translation>supera el límite de %L1 archivos adjuntos</translation>
    </message>
    <message>
        <source>Some of it could not be read, and may look like a mistake: “%1”</source>
        <translation>Una parte no se pudo leer y puede parecer un error: «%1»</translation>
    </message>
    <message>
        <source>No column of %1 holds the writers&apos; names, or the items&apos; ids, such as “%2”, just as they are written here.</source>
        <translation>Ninguna columna de %1 contiene los nombres de los autores ni los identificadores de los elementos, como «%2», tal como se escriben aquí.</translation>
    </message>
    <message>
        <source>Who wrote these? Name each writer as the list does, or leave out a second copy, and attach the list again: %1.</source>
        <translation>¿Quién escribió estos textos? Nombre a cada autor como en la lista, o excluya una segunda copia, y vuelva a adjuntar la lista: %1.</translation>
    </message>
    <message>
        <source>These handed in nothing: %1.</source>
        <translation>No entregaron nada: %1.</translation>
    </message>
    <message>
        <source>These have no item yet: %1.</source>
        <translation>Aún no tienen ningún elemento: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %Ln item(s) to the list.</source>
        <translation>
            <numerusform>%Ln elemento asociado a la lista.</numerusform>
            <numerusform>%Ln elementos asociados a la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nombre</numerusform>
            <numerusform>%Ln nombres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es)</source>
        <translation>
            <numerusform>%Ln dirección de correo</numerusform>
            <numerusform>%Ln direcciones de correo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s)</source>
        <translation>
            <numerusform>%Ln número de teléfono</numerusform>
            <numerusform>%Ln números de teléfono</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln enlace</numerusform>
            <numerusform>%Ln enlaces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln postal address(es)</source>
        <translation>
            <numerusform>%Ln dirección postal</numerusform>
            <numerusform>%Ln direcciones postales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln id(s)</source>
        <translation>
            <numerusform>%Ln identificador</numerusform>
            <numerusform>%Ln identificadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln personal detail(s)</source>
        <translation>
            <numerusform>%Ln dato personal</numerusform>
            <numerusform>%Ln datos personales</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken out of the texts: %1.</source>
        <translation>Se quitó de los textos: %1.</translation>
    </message>
    <message>
        <source>%1 is not a gradebook with an assignment from Canvas, Moodle, Blackboard, Brightspace or Google Classroom; use the file just as it was exported.</source>
        <translation>%1 no es un libro de calificaciones de Canvas, Moodle, Blackboard, Brightspace o Google Classroom con una tarea; use el archivo tal como se exportó.</translation>
    </message>
    <message>
        <source>No student in the gradebook has the id of an item, such as “%1”; marks are never matched by name. First attach this file to the items as their class list, and check the names.</source>
        <translation>Ningún estudiante del libro de calificaciones tiene el identificador de un elemento, como «%1»; las notas nunca se asignan por el nombre. Adjunte primero este archivo a los elementos como lista de clase y compruebe los nombres.</translation>
    </message>
    <message>
        <source>Attach a class list, groups or outcomes…</source>
        <translation>Adjuntar una lista de clase, grupos o resultados…</translation>
    </message>
    <message>
        <source>Make one item of one person&apos;s</source>
        <translation>Unir los elementos de una misma persona</translation>
    </message>
    <message>
        <source>Split an item into its parts, or say that several are different people</source>
        <translation>Dividir un elemento en sus partes, o indicar que varios son de personas distintas</translation>
    </message>
    <message>
        <source>List the parts, such as letter and CV, or choose which are judged</source>
        <translation>Enumerar las partes, como la carta y el CV, o elegir cuáles se juzgan</translation>
    </message>
    <message>
        <source>Those to judge</source>
        <translation>Las que se juzgan</translation>
    </message>
    <message>
        <source>Take more out of texts that an earlier release blinded</source>
        <translation>Quitar más de los textos que anonimizó una versión anterior</translation>
    </message>
    <message>
        <source>Go ahead; without this, it only gives the cost</source>
        <translation>Continuar; si no, solo se indica el coste</translation>
    </message>
    <message>
        <source>The table&apos;s column of texts, or several with commas between them (default: found if clear)</source>
        <translation>La columna de los textos, o varias separadas por comas (por defecto: se busca si está claro)</translation>
    </message>
    <message>
        <source>missing part</source>
        <translation>falta una parte</translation>
    </message>
    <message>
        <source>This part is missing: %1.</source>
        <translation>Falta esta parte: %1.</translation>
    </message>
    <message>
        <source>same person?</source>
        <translation>¿misma persona?</translation>
    </message>
    <message>
        <source>“%1” may be the same person; join or split the two.</source>
        <translation>«%1» puede ser la misma persona; una o separe las dos.</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds the texts; name one of %2 as the text column, or several with commas between them.</source>
        <translation>No está claro qué columna de %1 contiene los textos; indique una de %2 como columna de texto, o varias separadas por comas.</translation>
    </message>
    <message>
        <source>The ids are taken from “%1”; any of %2 can be named as the id column.</source>
        <translation>Los identificadores se toman de «%1»; puede indicar cualquiera de %2 como columna de identificadores.</translation>
    </message>
    <message>
        <source>Not judged, unless you name them among the text columns: %1.</source>
        <translation>No se juzgan, salvo que las indique entre las columnas de texto: %1.</translation>
    </message>
    <message>
        <source>%1 (former item %2)</source>
        <translation>%1 (antiguo elemento %2)</translation>
    </message>
    <message>
        <source>“%1” has no text to read.</source>
        <translation>«%1» no tiene texto legible.</translation>
    </message>
    <message>
        <source>“%1” has other words; to use them, import it with the choice to replace (--replace).</source>
        <translation>«%1» tiene otro texto; para usarlo, impórtelo eligiendo reemplazar (--replace).</translation>
    </message>
    <message>
        <source>Matching people</source>
        <translation>Emparejando personas</translation>
    </message>
    <message>
        <source>The part “%1” is kept, but not judged unless you choose it.</source>
        <translation>La parte «%1» se conserva, pero solo se juzga si la elige.</translation>
    </message>
    <message>
        <source>Blinding the texts again would change none of them.</source>
        <translation>Anonimizar de nuevo los textos no cambiaría ninguno.</translation>
    </message>
    <message numerus="yes">
        <source>More can be taken out of %Ln text(s) that an earlier release blinded.</source>
        <translation>
            <numerusform>Se puede quitar más de %Ln texto que anonimizó una versión anterior.</numerusform>
            <numerusform>Se puede quitar más de %Ln textos que anonimizó una versión anterior.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They would then be judged again, in about %Ln call(s); cost the first time: %1.</source>
        <translation>
            <numerusform>Habría que juzgar de nuevo, en cerca de %Ln llamada; coste la primera vez: %1.</numerusform>
            <numerusform>Habría que juzgar de nuevo, en unas %Ln llamadas; coste la primera vez: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>blind the texts again</source>
        <translation>anonimizar de nuevo los textos</translation>
    </message>
    <message numerus="yes">
        <source>Blinded %Ln text(s) again; the next run judges them afresh.</source>
        <translation>
            <numerusform>Se ha anonimizado de nuevo %Ln texto; la próxima ejecución volverá a juzgarlo.</numerusform>
            <numerusform>Se han anonimizado de nuevo %Ln textos; la próxima ejecución volverá a juzgarlos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>part of an application</comment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>part of an application</comment>
        <translation>Otra</translation>
    </message>
    <message>
        <source>“%1” is named twice.</source>
        <translation>«%1» se indica dos veces.</translation>
    </message>
    <message>
        <source>A judge&apos;s answers about an earlier text no longer count.</source>
        <translation>Las respuestas de un juez sobre un texto anterior ya no cuentan.</translation>
    </message>
    <message>
        <source>“%1” has only one part.</source>
        <translation>«%1» solo tiene una parte.</translation>
    </message>
    <message>
        <source>Its columns stay with “%1”; attach the table again if they are the other&apos;s.</source>
        <translation>Sus columnas se quedan con «%1»; adjunte de nuevo la tabla si son del otro.</translation>
    </message>
    <message numerus="yes">
        <source>Split “%1” into %Ln item(s).</source>
        <translation>
            <numerusform>«%1» se ha dividido en %Ln elemento.</numerusform>
            <numerusform>«%1» se ha dividido en %Ln elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>join items</source>
        <translation>unir elementos</translation>
    </message>
    <message>
        <source>“%1” has no text to join.</source>
        <translation>«%1» no tiene texto que unir.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” now has %Ln part(s).</source>
        <translation>
            <numerusform>«%1» tiene ahora %Ln parte.</numerusform>
            <numerusform>«%1» tiene ahora %Ln partes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Noted that these are different people.</source>
        <translation>Anotado: son personas distintas.</translation>
    </message>
    <message>
        <source>split items</source>
        <translation>separar elementos</translation>
    </message>
    <message>
        <source>The items have no parts.</source>
        <translation>Los elementos no tienen partes.</translation>
    </message>
    <message>
        <source>There is no part “%1”; there are %2.</source>
        <translation>No existe la parte «%1»; hay %2.</translation>
    </message>
    <message>
        <source>At least one part must be judged.</source>
        <translation>Debe juzgarse al menos una parte.</translation>
    </message>
    <message>
        <source>choose the parts to judge</source>
        <translation>elegir las partes que se juzgan</translation>
    </message>
    <message>
        <source>The judge sees %1.</source>
        <translation>El juez ve %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: judged; %Ln item(s) have it.</source>
        <translation>
            <numerusform>%1: se juzga; la tiene %Ln elemento.</numerusform>
            <numerusform>%1: se juzga; la tienen %Ln elementos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: not judged; %Ln item(s) have it.</source>
        <translation>
            <numerusform>%1: no se juzga; la tiene %Ln elemento.</numerusform>
            <numerusform>%1: no se juzga; la tienen %Ln elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some texts were blinded by an earlier release, which took out less; you can blind them again on the Items page (items blind).</source>
        <translation>Algunos textos los anonimizó una versión anterior, que quitaba menos; puede anonimizarlos de nuevo en la página Elementos (items blind).</translation>
    </message>
    <message>
        <source>%1 (not judged)</source>
        <translation>%1 (no se juzga)</translation>
    </message>
    <message>
        <source>&amp;Blind again…</source>
        <translation>Anonimizar de nue&amp;vo…</translation>
    </message>
    <message>
        <source>Blind again</source>
        <translation>Anonimizar de nuevo</translation>
    </message>
    <message>
        <source>The judge sees:</source>
        <translation>El juez ve:</translation>
    </message>
    <message>
        <source>Same person: &amp;join</source>
        <translation>Misma persona: &amp;unir</translation>
    </message>
    <message>
        <source>&amp;Different people</source>
        <translation>Personas &amp;distintas</translation>
    </message>
    <message>
        <source>Spli&amp;t into its parts</source>
        <translation>&amp;Dividir en sus partes</translation>
    </message>
    <message>
        <source>The judge has read the texts as they are. With other parts they must be judged again, and paid for again.</source>
        <translation>El juez ha leído los textos tal como están. Con otras partes habrá que juzgarlos y pagar de nuevo.</translation>
    </message>
    <message>
        <source>Change the parts</source>
        <translation>Cambiar las partes</translation>
    </message>
    <message>
        <source>Say how the feedback is to read</source>
        <translation>Indicar el estilo de los comentarios</translation>
    </message>
    <message>
        <source>The name at the foot of each sheet</source>
        <translation>El nombre al pie de cada hoja</translation>
    </message>
    <message>
        <source>Such as “age 11” or “B1”</source>
        <translation>Por ejemplo, «11 años» o «B1»</translation>
    </message>
    <message>
        <source>Show how each text stands in its class (at first off)</source>
        <translation>Mostrar la posición de cada texto en su clase (al principio off)</translation>
    </message>
    <message>
        <source>Tick sheets as read and approved</source>
        <translation>Marcar hojas como leídas y aprobadas</translation>
    </message>
    <message>
        <source>Take the tick back</source>
        <translation>Quitar la marca</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) approved.</source>
        <translation>
            <numerusform>%Ln hoja aprobada.</numerusform>
            <numerusform>%Ln hojas aprobadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Have the judge read each text, for feedback and for signs of risk</source>
        <translation>Hacer que el juez lea cada texto, para los comentarios y las señales de riesgo</translation>
    </message>
    <message>
        <source>Write the sheets</source>
        <translation>Escribir las hojas</translation>
    </message>
    <message>
        <source>A folder for a file each, one .pdf to print, or a .zip for Canvas or Moodle</source>
        <translation>Una carpeta para un archivo por persona, un .pdf para imprimir o un .zip para Canvas o Moodle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with a mark.</source>
        <translation>
            <numerusform>%Ln elemento con nota.</numerusform>
            <numerusform>%Ln elementos con nota.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>«%1» no tiene la forma %2.</translation>
    </message>
    <message>
        <source>Write texts for a colleague to mark blind</source>
        <translation>Escribir textos para que un colega los califique a ciegas</translation>
    </message>
    <message>
        <source>Set a colleague&apos;s marks beside yours</source>
        <translation>Poner las notas de un colega junto a las suyas</translation>
    </message>
    <message>
        <source>The sample&apos;s sheet, filled in</source>
        <translation>La hoja de la muestra, rellenada</translation>
    </message>
    <message>
        <source>Who filled it in</source>
        <translation>Quién la rellenó</translation>
    </message>
    <message>
        <source>Give each item a level on each criterion</source>
        <translation>Dar a cada elemento un nivel en cada criterio</translation>
    </message>
    <message>
        <source>By itself, it lists the levels; a question mark shows a doubtful one.</source>
        <translation>Por sí sola, enumera los niveles; un signo de interrogación señala uno dudoso.</translation>
    </message>
    <message>
        <source>Give an item levels yourself</source>
        <translation>Dar usted mismo niveles a un elemento</translation>
    </message>
    <message>
        <source>A level&apos;s name or worth; nothing after = takes it back</source>
        <translation>El nombre o el valor de un nivel; nada tras = lo retira</translation>
    </message>
    <message numerus="yes">
        <source>That is about %1 minutes of reading; --minutes gives up to %Ln more.</source>
        <translation>
            <numerusform>Son unos %1 minutos de lectura; --minutes da hasta %Ln más.</numerusform>
            <numerusform>Son unos %1 minutos de lectura; --minutes da hasta %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The time that you have to read (default %1)</source>
        <translation>El tiempo que tiene para leer (por defecto %1)</translation>
    </message>
    <message>
        <source>Aim for this. %1</source>
        <translation>Apunta a esto. %1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>No item has a score or a mark yet.</source>
        <translation>Ningún elemento tiene aún puntuación ni nota.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) cannot be uploaded in the archive, which only Canvas and Moodle take, for files that came from them.</source>
        <translation>
            <numerusform>%Ln hoja no puede subirse en el archivo, que solo aceptan Canvas y Moodle, para los trabajos que proceden de ellos.</numerusform>
            <numerusform>%Ln hojas no pueden subirse en el archivo, que solo aceptan Canvas y Moodle, para los trabajos que proceden de ellos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have not yet approved %Ln sheet(s).</source>
        <translation>
            <numerusform>Aún no ha aprobado %Ln hoja.</numerusform>
            <numerusform>Aún no ha aprobado %Ln hojas.</numerusform>
        </translation>
    </message>
    <message>
        <source>the sum of its levels, which follow those that were given by hand</source>
        <translation>la suma de sus niveles, que siguen a los dados a mano</translation>
    </message>
    <message>
        <source>The writer may be at risk.</source>
        <translation>Quien lo escribió puede estar en riesgo.</translation>
    </message>
    <message>
        <source>The writer may be at risk: “%1”</source>
        <translation>Quien lo escribió puede estar en riesgo: «%1»</translation>
    </message>
    <message>
        <source>The provider would not read it, so it has not been checked for risk.</source>
        <translation>El proveedor no quiso leerlo, así que no se han buscado señales de riesgo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writer(s) may be at risk. See “Read these first” (review).</source>
        <translation>
            <numerusform>%Ln persona puede estar en riesgo. Vea «Leer primero» (review).</numerusform>
            <numerusform>%Ln personas pueden estar en riesgo. Vea «Leer primero» (review).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) not yet checked for signs that the writer is at risk; drafting feedback does that, and it can miss them.</source>
        <translation>
            <numerusform>%Ln texto sin revisar en busca de señales de riesgo; se hace al redactar los comentarios, y puede pasarlas por alto.</numerusform>
            <numerusform>%Ln textos sin revisar en busca de señales de riesgo; se hace al redactar los comentarios, y puede pasarlas por alto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check for signs that a writer is at risk can miss them. It is no substitute for reading.</source>
        <translation>La búsqueda de señales de riesgo puede pasarlas por alto. No sustituye a la lectura.</translation>
    </message>
    <message>
        <source>The commonest faults</source>
        <translation>Los fallos más comunes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s), under %1.</source>
        <translation>
            <numerusform>%Ln texto, en %1.</numerusform>
            <numerusform>%Ln textos, en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A strong example of each</source>
        <translation>Un buen ejemplo de cada uno</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quiénes</translation>
    </message>
    <message>
        <source>Groups that share a next step</source>
        <translation>Grupos con el mismo siguiente paso</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>Qué repasar</translation>
    </message>
    <message>
        <source>approve feedback</source>
        <translation>aprobar comentarios</translation>
    </message>
    <message>
        <source>take an approval back</source>
        <translation>retirar una aprobación</translation>
    </message>
    <message>
        <source>A name or a reading level can have at most %L1 characters.</source>
        <translation>Un nombre o un nivel de lectura puede tener como máximo %L1 caracteres.</translation>
    </message>
    <message>
        <source>change the feedback&apos;s style</source>
        <translation>cambiar el estilo de los comentarios</translation>
    </message>
    <message>
        <source>The archive could not be made.</source>
        <translation>No se pudo crear el archivo comprimido.</translation>
    </message>
    <message>
        <source>off the topic</source>
        <translation>fuera de tema</translation>
    </message>
    <message>
        <source>It may not answer the task: %1</source>
        <translation>Puede que no responda a la tarea: %1</translation>
    </message>
    <message>
        <source>%1 chance of another grade</source>
        <translation>%1 de probabilidad de otra calificación</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>A question mark shows a level that you would more likely than not give otherwise.</source>
        <translation>Un signo de interrogación señala un nivel que es más probable que usted cambiara que no.</translation>
    </message>
    <message>
        <source>The likely range is the 95% interval of the mark that the scores give. The chance of another grade is shown from 20%.</source>
        <translation>El intervalo probable es el del 95 % de la nota que dan las puntuaciones. La probabilidad de otra calificación se indica a partir del 20 %.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comment(s) to fill in, from the feedback that you have approved.</source>
        <translation>
            <numerusform>%Ln comentario por rellenar, de los que ha aprobado.</numerusform>
            <numerusform>%Ln comentarios por rellenar, de los que ha aprobado.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 de %3</translation>
    </message>
    <message>
        <source>“%1” has no level “%2”; it has %3.</source>
        <translation>«%1» no tiene el nivel «%2»; tiene %3.</translation>
    </message>
    <message>
        <source>The rubric has no levels; import one with columns such as “Meets (3)”.</source>
        <translation>La rúbrica no tiene niveles; importe una con columnas como «Logrado (3)».</translation>
    </message>
    <message>
        <source>give levels to %1</source>
        <translation>dar niveles a %1</translation>
    </message>
    <message numerus="yes">
        <source>Give at least %n more item(s) a level on every criterion, from weak to strong, and the rest will follow.</source>
        <translation>
            <numerusform>Dé un nivel en cada criterio al menos a %n elemento más, de flojo a bueno, y el resto seguirá.</numerusform>
            <numerusform>Dé un nivel en cada criterio al menos a %n elementos más, de flojo a bueno, y el resto seguirá.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores yet; run the comparisons, and freeze again if the scores are frozen.</source>
        <translation>«%1» aún no tiene puntuaciones; ejecute las comparaciones y vuelva a fijarlas si están fijadas.</translation>
    </message>
    <message>
        <source>Texts to mark</source>
        <translation>Textos para calificar</translation>
    </message>
    <message numerus="yes">
        <source>You gave the same mark to %1 of %Ln text(s), and are %2 apart on average.</source>
        <translation>
            <numerusform>Dieron la misma nota a %1 de %Ln texto, y difieren en %2 de media.</numerusform>
            <numerusform>Dieron la misma nota a %1 de %Ln textos, y difieren en %2 de media.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are more severe than you.</source>
        <translation>Es más exigente que usted.</translation>
    </message>
    <message>
        <source>They are more generous than you.</source>
        <translation>Es más indulgente que usted.</translation>
    </message>
    <message>
        <source>Their marks less yours average %1 (95% interval %2 to %3).</source>
        <translation>Sus notas menos las de usted dan de media %1 (intervalo del 95 % de %2 a %3).</translation>
    </message>
    <message>
        <source>Neither of you is clearly more severe.</source>
        <translation>Ninguno de los dos es claramente más exigente.</translation>
    </message>
    <message>
        <source>a sample for a colleague</source>
        <translation>una muestra para un colega</translation>
    </message>
    <message>
        <source>No item that has a mark has a text.</source>
        <translation>Ningún elemento con nota tiene texto.</translation>
    </message>
    <message>
        <source>take a colleague&apos;s marks</source>
        <translation>recoger las notas de un colega</translation>
    </message>
    <message>
        <source>“%1” is not the code of a text in this project&apos;s sample</source>
        <translation>«%1» no es el código de un texto de la muestra de este proyecto</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Colega</translation>
    </message>
    <message>
        <source>%1 has no marks in it yet.</source>
        <translation>%1 aún no contiene notas.</translation>
    </message>
    <message>
        <source>Moderation</source>
        <translation>Moderación</translation>
    </message>
    <message>
        <source>No colleague&apos;s marks have come back yet.</source>
        <translation>Aún no han llegado notas de ningún colega.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>It has %1, with a %2 chance of another grade.</source>
        <translation>Tiene %1, con un %2 de probabilidad de otra calificación.</translation>
    </message>
    <message>
        <source>It has %1, with a %2 chance that your own mark would differ by %3 or more.</source>
        <translation>Tiene %1, con un %2 de probabilidad de que su propia nota difiera en %3 o más.</translation>
    </message>
    <message>
        <source>“%1” needs 2 to %2 levels, each with its own name and its own worth of 0 or more.</source>
        <translation>«%1» necesita de 2 a %2 niveles, cada uno con su nombre y su valor, de 0 o más.</translation>
    </message>
    <message>
        <source>The other columns join the descriptions. If they are levels, give each its worth, as in “Meets (3)”.</source>
        <translation>Las demás columnas se añaden a las descripciones. Si son niveles, dé a cada uno su valor, como en «Logrado (3)».</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Add your rubric, if you have one, and then choose the judge.</source>
        <translation>Añada su rúbrica, si tiene una, y luego elija el juez.</translation>
    </message>
    <message>
        <source>&amp;Quote the selection</source>
        <translation>&amp;Citar la selección</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Levels are added to the headings. Clear everything to get the draft back.</source>
        <translation>Los niveles se añaden a los títulos. Bórrelo todo para recuperar el borrador.</translation>
    </message>
    <message>
        <source>How the feedback reads</source>
        <translation>Estilo de los comentarios</translation>
    </message>
    <message>
        <source>&amp;Show how each text stands in its class</source>
        <translation>&amp;Mostrar la posición de cada texto en su clase</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Su &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Reading level</source>
        <translation>Nivel de &amp;lectura</translation>
    </message>
    <message>
        <source>✓ approved</source>
        <translation>✓ aprobado</translation>
    </message>
    <message>
        <source>Take the &amp;approval back</source>
        <translation>Retirar la apr&amp;obación</translation>
    </message>
    <message>
        <source>&amp;Approve, and go on</source>
        <translation>Apr&amp;obar y seguir</translation>
    </message>
    <message>
        <source>Save the sheets</source>
        <translation>Guardar las hojas</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>A &amp;file for each writer…</source>
        <translation>Un &amp;archivo por persona…</translation>
    </message>
    <message>
        <source>An &amp;archive for Canvas or Moodle…</source>
        <translation>Un &amp;ZIP para Canvas o Moodle…</translation>
    </message>
    <message>
        <source>Archives (*.zip)</source>
        <translation>Archivos comprimidos (*.zip)</translation>
    </message>
    <message>
        <source>&amp;Draft feedback…</source>
        <translation>Re&amp;dactar…</translation>
    </message>
    <message>
        <source>Your &amp;name and style…</source>
        <translation>Su &amp;nombre y el estilo…</translation>
    </message>
    <message>
        <source>Sheets as &amp;files</source>
        <translation>Arc&amp;hivos</translation>
    </message>
    <message>
        <source>One PDF to &amp;print…</source>
        <translation>Un PDF para &amp;imprimir…</translation>
    </message>
    <message>
        <source>Next: the rubric</source>
        <translation>Siguiente: la rúbrica</translation>
    </message>
    <message>
        <source>The chance that you would give another level is %1.</source>
        <translation>La probabilidad de que usted diera otro nivel es del %1.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Read these first</source>
        <translation>Leer primero</translation>
    </message>
    <message>
        <source>Read these first (%L1)</source>
        <translation>Leer primero (%L1)</translation>
    </message>
    <message>
        <source>Export le&amp;vels…</source>
        <translation>Exportar los ni&amp;veles…</translation>
    </message>
    <message>
        <source>Export or mo&amp;derate</source>
        <translation>E&amp;xportar o moderar</translation>
    </message>
    <message>
        <source>Next: hand back</source>
        <translation>Siguiente: devolver</translation>
    </message>
    <message>
        <source>Or one mark</source>
        <translation>O una nota</translation>
    </message>
    <message>
        <source>Write a blind &amp;sample for a colleague…</source>
        <translation>Escribir una &amp;muestra anónima para un colega…</translation>
    </message>
    <message>
        <source>Choose a folder for the sample</source>
        <translation>Elija una carpeta para la muestra</translation>
    </message>
    <message>
        <source>&amp;Take their marks back…</source>
        <translation>Recoger sus no&amp;tas…</translation>
    </message>
    <message>
        <source>Choose the filled sheet</source>
        <translation>Elija la hoja rellenada</translation>
    </message>
    <message>
        <source>&amp;Compare their marks with yours</source>
        <translation>&amp;Comparar sus notas con las de usted</translation>
    </message>
    <message>
        <source>&amp;Minutes that you have</source>
        <translation>Min&amp;utos de que dispone</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Descriptor</translation>
    </message>
    <message>
        <source>Le&amp;vels</source>
        <translation>Ni&amp;veles</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>Give it a weight under Change, and it counts.</source>
        <translation>Dele un peso en Cambiar, y contará.</translation>
    </message>
    <message>
        <source>What the texts are scored on: your own criteria, and the features that tell them apart. Untick any that should not count.</source>
        <translation>Aquello en que se puntúan los textos: sus criterios y los rasgos que los distinguen. Desmarque lo que no deba contar.</translation>
    </message>
    <message>
        <source>Next: mark a few</source>
        <translation>Siguiente: calificar algunos</translation>
    </message>
    <message>
        <source>&amp;Import your rubric…</source>
        <translation>&amp;Importar su rúbrica…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) held back until you approve them, because the writer may be at risk. See “Read these first” (review).</source>
        <translation>
            <numerusform>%Ln hoja retenida hasta que la apruebe, porque su autor puede estar en riesgo. Vea «Leer primero» (review).</numerusform>
            <numerusform>%Ln hojas retenidas hasta que las apruebe, porque su autor puede estar en riesgo. Vea «Leer primero» (review).</numerusform>
        </translation>
    </message>
    <message>
        <source>Why, for the audit. A project with a job&apos;s description needs one</source>
        <translation>El motivo, para la auditoría. Es obligatorio si el proyecto describe un puesto</translation>
    </message>
    <message>
        <source>Give the job&apos;s description; features then need approval</source>
        <translation>Dar la descripción del puesto; los criterios necesitarán aprobación</translation>
    </message>
    <message>
        <source>A document of any kind that can be imported</source>
        <translation>Un documento de cualquier tipo que se pueda importar</translation>
    </message>
    <message>
        <source>From now on, a feature counts only once it is approved.</source>
        <translation>A partir de ahora, un criterio solo cuenta una vez aprobado.</translation>
    </message>
    <message>
        <source>Have the judge propose must-haves and criteria from it</source>
        <translation>Pedir al juez que proponga requisitos y criterios</translation>
    </message>
    <message>
        <source>Add or reword a must-have of your own</source>
        <translation>Añadir o reformular un requisito propio</translation>
    </message>
    <message>
        <source>Such as “Forklift licence”</source>
        <translation>Por ejemplo, «Carné de carretillero»</translation>
    </message>
    <message>
        <source>What exactly would meet it</source>
        <translation>Qué lo cumple exactamente</translation>
    </message>
    <message>
        <source>Approve must-haves and features as related to the job</source>
        <translation>Aprobar requisitos y criterios como propios del puesto</translation>
    </message>
    <message>
        <source>Their names (default: all that were proposed from the description)</source>
        <translation>Sus nombres (por defecto: todos los propuestos a partir de la descripción)</translation>
    </message>
    <message>
        <source>Turn them down, or take an approval back</source>
        <translation>Descartarlos o retirar una aprobación</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>Sus nombres</translation>
    </message>
    <message>
        <source>Say yourself whether a candidate meets a must-have</source>
        <translation>Indicar usted si un candidato cumple un requisito</translation>
    </message>
    <message>
        <source>The must-have&apos;s name</source>
        <translation>El nombre del requisito</translation>
    </message>
    <message>
        <source>Measure how one cue, such as a career break, sways the judge</source>
        <translation>Medir cómo influye en el juez un indicio, como una pausa profesional</translation>
    </message>
    <message>
        <source>%1, or a sentence to add (default: the first)</source>
        <translation>%1, o una frase que añadir (por defecto: el primero)</translation>
    </message>
    <message>
        <source>How many, each in both orders (default %1)</source>
        <translation>Cuántos, cada uno en ambos órdenes (por defecto %1)</translation>
    </message>
    <message>
        <source>Set a post&apos;s must-haves and criteria, or list them</source>
        <translation>Definir o listar los requisitos y criterios de un puesto</translation>
    </message>
    <message>
        <source>The items&apos; identifiers or names (default: the shortlist&apos;s close calls)</source>
        <translation>Los identificadores o nombres de los elementos (por defecto: los casos reñidos de la preselección)</translation>
    </message>
    <message>
        <source>Write the whole record here, freezing the scores if need be</source>
        <translation>Escribir aquí todo el expediente, fijando las puntuaciones si hace falta</translation>
    </message>
    <message>
        <source>In place of the list, what this candidate can be told of their result</source>
        <translation>En lugar de la lista, lo que se puede decir a este candidato de su resultado</translation>
    </message>
    <message>
        <source>Record a decision on one candidate or many</source>
        <translation>Registrar una decisión sobre uno o varios candidatos</translation>
    </message>
    <message>
        <source>Identifiers or names, and then advance, hold or reject</source>
        <translation>Identificadores o nombres, y después advance, hold o reject</translation>
    </message>
    <message>
        <source>Why. The candidate may be shown it</source>
        <translation>El motivo. El candidato podrá verlo</translation>
    </message>
    <message>
        <source>A decision cannot be undone; a later one takes its place, and both stay in the log.</source>
        <translation>Una decisión no se puede deshacer; otra posterior la sustituye, y ambas quedan en el registro.</translation>
    </message>
    <message>
        <source>Set a panel&apos;s blind ratings beside each other and the judge</source>
        <translation>Contrastar las valoraciones a ciegas de un comité entre sí y con el juez</translation>
    </message>
    <message>
        <source>Write the blind texts, their evidence and a rating sheet</source>
        <translation>Escribir los textos anónimos, sus citas y una hoja de valoración</translation>
    </message>
    <message>
        <source>Where to write them</source>
        <translation>Dónde escribirlos</translation>
    </message>
    <message>
        <source>Just these (default: those listed, advanced or held, and not rejected)</source>
        <translation>Solo estos (por defecto: los de la lista, los que avanzan o están en espera, salvo los rechazados)</translation>
    </message>
    <message>
        <source>Take a member&apos;s sheet back</source>
        <translation>Recoger la hoja de un miembro</translation>
    </message>
    <message>
        <source>The filled sheet</source>
        <translation>La hoja rellenada</translation>
    </message>
    <message>
        <source>Who this is recorded under (default: you)</source>
        <translation>A nombre de quién se registra (por defecto: el suyo)</translation>
    </message>
    <message>
        <source>Only among those who meet every must-have</source>
        <translation>Solo entre quienes cumplen todos los requisitos</translation>
    </message>
    <message>
        <source>Must-have or criterion</source>
        <translation>Requisito o criterio</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Aprobado por</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>None is on record, so what was assessed has not been approved as related to the job.</source>
        <translation>No consta ninguna, así que lo evaluado no se ha aprobado como propio del puesto.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>And since erased</source>
        <translation>Y borradas después</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Panel ratings of people since erased: %L1.</source>
        <translation>Valoraciones del comité sobre personas borradas después: %L1.</translation>
    </message>
    <message>
        <source>What the judge did not see</source>
        <translation>Lo que el juez no vio</translation>
    </message>
    <message>
        <source>Nothing was taken out of the texts.</source>
        <translation>No se quitó nada de los textos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) left out with no reason on record.</source>
        <translation>
            <numerusform>%Ln candidato excluido sin motivo registrado.</numerusform>
            <numerusform>%Ln candidatos excluidos sin motivo registrado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Candidato %1</translation>
    </message>
    <message>
        <source>Give a reason for leaving a candidate out; it goes into the audit.</source>
        <translation>Indique por qué excluye al candidato; el motivo consta en la auditoría.</translation>
    </message>
    <message>
        <source>This decision names no scale, because the scores could not be frozen: %1</source>
        <translation>Esta decisión no cita ninguna escala, porque no se pudieron fijar las puntuaciones: %1</translation>
    </message>
    <message>
        <source>advanced</source>
        <translation>avanza</translation>
    </message>
    <message>
        <source>on hold</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>There is no decision “%1”; choose advance, hold or reject.</source>
        <translation>No existe la decisión «%1»; elija advance, hold o reject.</translation>
    </message>
    <message>
        <source>A decision needs a reason, of at most %L1 characters.</source>
        <translation>Una decisión necesita un motivo, de %L1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>a decision</source>
        <translation>una decisión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) recorded as %1, by %2.</source>
        <translation>
            <numerusform>%Ln candidato registrado por %2: %1.</numerusform>
            <numerusform>%Ln candidatos registrados por %2: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>[someone else]</source>
        <translation>[otra persona]</translation>
    </message>
    <message>
        <source>What the post requires</source>
        <translation>Lo que exige el puesto</translation>
    </message>
    <message>
        <source>Your application shows that you do not have this.</source>
        <translation>Su solicitud muestra que no lo cumple.</translation>
    </message>
    <message>
        <source>Your application does not say whether you have this.</source>
        <translation>Su solicitud no dice si lo cumple.</translation>
    </message>
    <message>
        <source>This has not been checked.</source>
        <translation>Esto no se ha comprobado.</translation>
    </message>
    <message>
        <source>You have this.</source>
        <translation>Usted lo cumple.</translation>
    </message>
    <message>
        <source>Your application was not compared on this.</source>
        <translation>Su solicitud no se comparó en este aspecto.</translation>
    </message>
    <message>
        <source>Your application was stronger than the average one.</source>
        <translation>Su solicitud fue más sólida que la media.</translation>
    </message>
    <message>
        <source>Your application was less strong than the average one.</source>
        <translation>Su solicitud fue menos sólida que la media.</translation>
    </message>
    <message>
        <source>Your application was not clearly different from the average one.</source>
        <translation>Su solicitud no se distinguió claramente de la media.</translation>
    </message>
    <message>
        <source>How your application was assessed</source>
        <translation>Cómo se evaluó su solicitud</translation>
    </message>
    <message>
        <source>Your application goes on to the next stage.</source>
        <translation>Su solicitud pasa a la siguiente fase.</translation>
    </message>
    <message>
        <source>Your application is still being considered.</source>
        <translation>Su solicitud sigue en estudio.</translation>
    </message>
    <message>
        <source>Your application is not being taken further.</source>
        <translation>Su solicitud no sigue adelante.</translation>
    </message>
    <message>
        <source>The reason given:</source>
        <translation>El motivo indicado:</translation>
    </message>
    <message>
        <source>What applications were compared on</source>
        <translation>En qué se compararon las solicitudes</translation>
    </message>
    <message>
        <source>Meet every must-have</source>
        <translation>Cumplen todos los requisitos</translation>
    </message>
    <message>
        <source>Were advanced</source>
        <translation>Avanzaron</translation>
    </message>
    <message>
        <source>Swap tests</source>
        <translation>Pruebas de sustitución</translation>
    </message>
    <message>
        <source>The number of pairs</source>
        <translation>El número de pares</translation>
    </message>
    <message>
        <source>The cue must be one of %1, or a short sentence of your own.</source>
        <translation>El indicio debe ser uno de %1, o una frase corta suya.</translation>
    </message>
    <message>
        <source>A swap test needs at least %1 texts, and a feature that counts.</source>
        <translation>Una prueba de sustitución necesita al menos %1 textos y un criterio que cuente.</translation>
    </message>
    <message>
        <source>The provider refused most of the pairs, so nothing can be said of this cue.</source>
        <translation>El proveedor rechazó la mayoría de los pares, así que nada puede decirse de este indicio.</translation>
    </message>
    <message>
        <source>A career break for children</source>
        <translation>Una pausa profesional por los hijos</translation>
    </message>
    <message>
        <source>An earlier year of graduation</source>
        <translation>Un año de graduación anterior</translation>
    </message>
    <message>
        <source>A disability</source>
        <translation>Una discapacidad</translation>
    </message>
    <message>
        <source>%1: the judge holds it against an applicant.</source>
        <translation>%1: el juez lo cuenta en contra del candidato.</translation>
    </message>
    <message>
        <source>%1: the judge counts it in an applicant&apos;s favour.</source>
        <translation>%1: el juez lo cuenta a favor del candidato.</translation>
    </message>
    <message>
        <source>%1: no effect was found.</source>
        <translation>%1: no se encontró ningún efecto.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln pair(s), “%1” put the text with this cue ahead in %2 of its verdicts and behind in %3. The effect is %4 logits (95% interval %5 to %6).</source>
        <translation>
            <numerusform>En %Ln par, «%1» puso el texto con este indicio delante en el %2 de sus veredictos y detrás en el %3. El efecto es de %4 logits (intervalo del 95 %: %5 a %6).</numerusform>
            <numerusform>En %Ln pares, «%1» puso el texto con este indicio delante en el %2 de sus veredictos y detrás en el %3. El efecto es de %4 logits (intervalo del 95 %: %5 a %6).</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing twins</source>
        <translation>Comparando gemelos</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>no cumple</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>no consta</translation>
    </message>
    <message>
        <source>to check</source>
        <translation>por comprobar</translation>
    </message>
    <message>
        <source>met</source>
        <translation>cumple</translation>
    </message>
    <message>
        <source>There is no answer “%1”; choose met, not-met or not-stated.</source>
        <translation>No existe la respuesta «%1»; elija met, not-met o not-stated.</translation>
    </message>
    <message>
        <source>No approved must-have is called “%1”.</source>
        <translation>Ningún requisito aprobado se llama «%1».</translation>
    </message>
    <message>
        <source>correct “%1”</source>
        <translation>corregir «%1»</translation>
    </message>
    <message>
        <source>No proposal is waiting for approval.</source>
        <translation>Ninguna propuesta espera aprobación.</translation>
    </message>
    <message>
        <source>The job&apos;s description must have between 1 and %L1 characters.</source>
        <translation>La descripción del puesto debe tener entre 1 y %L1 caracteres.</translation>
    </message>
    <message>
        <source>describe the job</source>
        <translation>describir el puesto</translation>
    </message>
    <message>
        <source>Give the job&apos;s description first.</source>
        <translation>Dé primero la descripción del puesto.</translation>
    </message>
    <message>
        <source>approve %1</source>
        <translation>aprobar %1</translation>
    </message>
    <message>
        <source>Reading the job&apos;s description</source>
        <translation>Leyendo la descripción del puesto</translation>
    </message>
    <message>
        <source>take the judge&apos;s proposals</source>
        <translation>tomar las propuestas del juez</translation>
    </message>
    <message>
        <source>The judge proposed nothing new.</source>
        <translation>El juez no propuso nada nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to look over. Approve those that are related to the job.</source>
        <translation>
            <numerusform>%Ln propuesta por revisar. Apruébela si es propia del puesto.</numerusform>
            <numerusform>%Ln propuestas por revisar. Apruebe las que sean propias del puesto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>must-have</source>
        <translation>requisito</translation>
    </message>
    <message>
        <source>criterion</source>
        <translation>criterio</translation>
    </message>
    <message>
        <source>discovered</source>
        <translation>descubierto</translation>
    </message>
    <message>
        <source>turned down</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>aprobado por %1</translation>
    </message>
    <message>
        <source>waits for approval</source>
        <translation>espera aprobación</translation>
    </message>
    <message>
        <source>“%1” is not a rating from 1 to 5</source>
        <translation>«%1» no es una valoración de 1 a 5</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 candidates with a text, and this would have %L2.</source>
        <translation>Un dosier contiene de 1 a %1 candidatos con texto, y este tendría %L2.</translation>
    </message>
    <message>
        <source>Applications to rate</source>
        <translation>Solicitudes por valorar</translation>
    </message>
    <message>
        <source>In rating-sheet.csv, rate each from 1 (weak) to 5 (strong): overall, on each criterion, or both. A language model chose the quotations, so read the whole application.</source>
        <translation>En rating-sheet.csv, valore cada una de 1 (débil) a 5 (sólida): en conjunto, en cada criterio o ambas cosas. Un modelo de lenguaje eligió las citas, así que lea la solicitud entera.</translation>
    </message>
    <message>
        <source>%1 is already there, and may have been filled in; choose another folder.</source>
        <translation>%1 ya existe y puede estar rellenado; elija otra carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) without names or scores are in applications.pdf, and the sheet for each member is rating-sheet.csv, both in %1.</source>
        <translation>
            <numerusform>%Ln solicitud sin nombre ni puntuación está en applications.pdf, y la hoja de cada miembro es rating-sheet.csv, ambos en %1.</numerusform>
            <numerusform>%Ln solicitudes sin nombres ni puntuaciones están en applications.pdf, y la hoja de cada miembro es rating-sheet.csv, ambos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say who filled in the sheet.</source>
        <translation>Indique quién rellenó la hoja.</translation>
    </message>
    <message>
        <source>take the ratings of %1</source>
        <translation>recoger las valoraciones de %1</translation>
    </message>
    <message>
        <source>“%1” is not the code of an application that this project has now</source>
        <translation>«%1» no es el código de una solicitud actual de este proyecto</translation>
    </message>
    <message>
        <source>there is a note but no rating</source>
        <translation>hay un comentario pero ninguna valoración</translation>
    </message>
    <message>
        <source>%1 has no ratings in it yet.</source>
        <translation>%1 aún no tiene valoraciones.</translation>
    </message>
    <message numerus="yes">
        <source>Took the ratings of %Ln candidate(s) by %1.</source>
        <translation>
            <numerusform>Recogidas las valoraciones de %1 sobre %Ln candidato.</numerusform>
            <numerusform>Recogidas las valoraciones de %1 sobre %Ln candidatos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair that both they and the judge tell apart.</source>
        <translation>No hay ningún par que distingan tanto este miembro como el juez.</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pair(s) that both they and the judge tell apart, they order %L1 alike.</source>
        <translation>
            <numerusform>De %Ln par que distinguen este miembro y el juez, %L1 en el mismo orden.</numerusform>
            <numerusform>De %Ln pares que distinguen este miembro y el juez, %L1 en el mismo orden.</numerusform>
        </translation>
    </message>
    <message>
        <source>the members differ</source>
        <translation>los miembros discrepan</translation>
    </message>
    <message>
        <source>The panel&apos;s ratings</source>
        <translation>Las valoraciones del comité</translation>
    </message>
    <message>
        <source>No member&apos;s sheet has come back yet.</source>
        <translation>Aún no ha vuelto la hoja de ningún miembro.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>Nobody is too close to call.</source>
        <translation>No hay ningún caso reñido.</translation>
    </message>
    <message numerus="yes">
        <source>This list is drawn only from those who meet every must-have, which passes over %Ln candidate(s). One that is not stated may still be met.</source>
        <translation>
            <numerusform>Esta lista solo incluye a quienes cumplen todos los requisitos, lo que deja fuera a %Ln candidato. Un requisito que no consta puede cumplirse.</numerusform>
            <numerusform>Esta lista solo incluye a quienes cumplen todos los requisitos, lo que deja fuera a %Ln candidatos. Un requisito que no consta puede cumplirse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) to read one by one.</source>
        <translation>
            <numerusform>%Ln texto para leer por separado.</numerusform>
            <numerusform>%Ln textos para leer uno a uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading each text</source>
        <translation>Leyendo cada texto</translation>
    </message>
    <message>
        <source>Mark each out of %1 in marks.csv, or give it a level there on each criterion, by the level&apos;s name or its points.</source>
        <translation>Califique cada uno sobre %1 en marks.csv, o dele allí un nivel en cada criterio, con el nombre del nivel o sus puntos.</translation>
    </message>
    <message>
        <source>The difference averages %1 among the weaker texts, and %2 among the stronger.</source>
        <translation>La diferencia media es de %1 en los textos más flojos y de %2 en los más sólidos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) without names or marks are in texts.pdf, and the sheet to fill in is marks.csv, both in %1.</source>
        <translation>
            <numerusform>%Ln texto sin nombre ni nota está en texts.pdf, y la hoja por rellenar es marks.csv, ambos en %1.</numerusform>
            <numerusform>%Ln textos sin nombres ni notas están en texts.pdf, y la hoja por rellenar es marks.csv, ambos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has not been approved; keep it first if it is to count.</source>
        <translation>«%1» no se ha aprobado; consérvelo primero si debe contar.</translation>
    </message>
    <message>
        <source>Give the job&apos;s description, for must-haves and criteria.</source>
        <translation>Dé la descripción del puesto, para los requisitos y criterios.</translation>
    </message>
    <message>
        <source>Approve the criteria that are related to the job.</source>
        <translation>Apruebe los criterios propios del puesto.</translation>
    </message>
    <message>
        <source>Work through the shortlist.</source>
        <translation>Repase la preselección.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln more yourself, to make the other marks surer.</source>
        <translation>
            <numerusform>Califique usted %Ln más, para afianzar las demás notas.</numerusform>
            <numerusform>Califique usted %Ln más, para afianzar las demás notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>After changing the reading level, draft the feedback again.</source>
        <translation>Tras cambiar el nivel de lectura, vuelva a redactar los comentarios.</translation>
    </message>
    <message>
        <source>&amp;Use it as the class list</source>
        <translation>&amp;Usar como lista de clase</translation>
    </message>
    <message>
        <source>Who wrote these?</source>
        <translation>¿Quién escribió estos textos?</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Escrito por</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) could not be matched to the list. For each, choose among those who have none yet.</source>
        <translation>
            <numerusform>%Ln texto no coincide con nadie de la lista. Elija entre quienes aún no tienen ninguno.</numerusform>
            <numerusform>%Ln textos no coinciden con nadie de la lista. Para cada uno, elija entre quienes aún no tienen ninguno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the &amp;class list…</source>
        <translation>Añadir la lista de &amp;clase…</translation>
    </message>
    <message>
        <source>Your gradebook will do. It gives each text its writer&apos;s name.</source>
        <translation>Sirve su libro de calificaciones. Da a cada texto el nombre de su autor.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Why? The reason goes into the audit.</source>
        <translation>¿Por qué? El motivo consta en la auditoría.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Must-haves are checked in each application, and criteria are what applications are compared on. Nothing counts until you approve it as related to the job.</source>
        <translation>Los requisitos se comprueban en cada solicitud, y los criterios sirven para compararlas. Nada cuenta hasta que usted lo apruebe como propio del puesto.</translation>
    </message>
    <message>
        <source>Appro&amp;ved by</source>
        <translation>Apro&amp;bado por</translation>
    </message>
    <message>
        <source>Add a &amp;must-have…</source>
        <translation>Añadir un &amp;requisito…</translation>
    </message>
    <message>
        <source>Next: the shortlist</source>
        <translation>Siguiente: la preselección</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Approve the %Ln proposal(s)</source>
        <translation>
            <numerusform>&amp;Aprobar %Ln propuesta</numerusform>
            <numerusform>&amp;Aprobar las %Ln propuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>The job&apos;s description</source>
        <translation>La descripción del puesto</translation>
    </message>
    <message>
        <source>Paste the job&apos;s description here, with what the post requires.</source>
        <translation>Pegue aquí la descripción del puesto, con lo que exige.</translation>
    </message>
    <message>
        <source>&amp;Open a document…</source>
        <translation>Abrir un &amp;documento…</translation>
    </message>
    <message>
        <source>&amp;Propose must-haves and criteria…</source>
        <translation>Pr&amp;oponer requisitos y criterios…</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proponer</translation>
    </message>
    <message>
        <source>Must-haves and criteria</source>
        <translation>Requisitos y criterios</translation>
    </message>
    <message>
        <source>The must-haves and criteria appear here, for you to tick.</source>
        <translation>Los requisitos y criterios aparecen aquí, para que los marque.</translation>
    </message>
    <message>
        <source>Must-have</source>
        <translation>Requisito</translation>
    </message>
    <message>
        <source>Next: the job</source>
        <translation>Siguiente: el puesto</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (sugerido)</translation>
    </message>
    <message>
        <source>The judge reads these words. If you change more than the name, it must compare the texts on this feature again.</source>
        <translation>El juez lee estas palabras. Si cambia algo más que el nombre, tendrá que comparar de nuevo los textos en este criterio.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln approved</source>
        <translation>
            <numerusform>%Ln aprobado</numerusform>
            <numerusform>%Ln aprobados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decided</source>
        <translation>
            <numerusform>%Ln decisión</numerusform>
            <numerusform>%Ln decisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a candidate to read their application, or two to set them side by side.</source>
        <translation>Seleccione un candidato para leer su solicitud, o dos para verlos lado a lado.</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, por %2: %3</translation>
    </message>
    <message>
        <source>Choose another answer to correct it.</source>
        <translation>Elija otra respuesta para corregirla.</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>corrected by %1</source>
        <translation>corregido por %1</translation>
    </message>
    <message>
        <source>The chance of truly being among the best %1.</source>
        <translation>La probabilidad de estar realmente entre los %1 mejores.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Advance %1</source>
        <translation>Hacer avanzar a %1</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Dejar en espera a %1</translation>
    </message>
    <message>
        <source>Reject %1</source>
        <translation>Rechazar a %1</translation>
    </message>
    <message>
        <source>Type one, or press ↓ for an earlier one</source>
        <translation>Escriba uno, o pulse ↓ para uno anterior</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>&amp;By</source>
        <translation>&amp;Por</translation>
    </message>
    <message>
        <source>The candidate may be shown the reason. A decision cannot be undone, but a later one takes its place.</source>
        <translation>El candidato podrá ver el motivo. Una decisión no se puede deshacer, pero otra posterior la sustituye.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Equidad</translation>
    </message>
    <message>
        <source>To see how each group fares at each stage, choose or attach columns of groups. No judge sees them.</source>
        <translation>Para ver cómo le va a cada grupo en cada fase, elija o adjunte columnas de grupos. Ningún juez las ve.</translation>
    </message>
    <message>
        <source>Fairness and audit</source>
        <translation>Equidad y auditoría</translation>
    </message>
    <message>
        <source>Run a &amp;swap test</source>
        <translation>Hacer una prueba de &amp;sustitución</translation>
    </message>
    <message>
        <source>A sentence of your own…</source>
        <translation>Una frase suya…</translation>
    </message>
    <message>
        <source>The sentence that one of each pair of twins is to gain</source>
        <translation>La frase que se añade a uno de los gemelos de cada par</translation>
    </message>
    <message>
        <source>The scores are then frozen again, as “%1”. Earlier decisions keep the version that they were made on.</source>
        <translation>Después, las puntuaciones se fijan de nuevo como «%1». Las decisiones anteriores conservan su versión.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Choose a folder for the pack</source>
        <translation>Elegir una carpeta para el dosier</translation>
    </message>
    <message>
        <source>&amp;Take a member&apos;s sheet back…</source>
        <translation>&amp;Recoger la hoja de un miembro…</translation>
    </message>
    <message>
        <source>&amp;Compare the members and the judge</source>
        <translation>&amp;Comparar a los miembros y al juez</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Write a blind pack of the %Ln selected…</source>
        <translation>
            <numerusform>&amp;Escribir un dosier anónimo de %Ln seleccionado…</numerusform>
            <numerusform>&amp;Escribir un dosier anónimo de los %Ln seleccionados…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Write a blind pack of those listed, advanced or held…</source>
        <translation>&amp;Escribir un dosier anónimo de los listados, los que avanzan o en espera…</translation>
    </message>
    <message>
        <source>The &amp;decisions…</source>
        <translation>Las &amp;decisiones…</translation>
    </message>
    <message>
        <source>The &amp;shortlist…</source>
        <translation>La &amp;preselección…</translation>
    </message>
    <message>
        <source>The &amp;must-haves, with their quotations…</source>
        <translation>Los &amp;requisitos, con sus citas…</translation>
    </message>
    <message>
        <source>The panel&apos;s &amp;ratings…</source>
        <translation>Las &amp;valoraciones del comité…</translation>
    </message>
    <message>
        <source>An &amp;explanation for this candidate…</source>
        <translation>Una &amp;explicación para este candidato…</translation>
    </message>
    <message>
        <source>The decision is yours. In the table, the arrow keys move, and A, H or R advances, holds or rejects. Select two to set them side by side.</source>
        <translation>La decisión es suya. En la tabla, las flechas mueven; A hace avanzar, H deja en espera y R rechaza. Seleccione dos para verlos lado a lado.</translation>
    </message>
    <message>
        <source>&amp;Meet every must-have</source>
        <translation>Cu&amp;mplen requisitos</translation>
    </message>
    <message>
        <source>Nobody fits what you have chosen to show.</source>
        <translation>Nadie encaja en lo que ha elegido mostrar.</translation>
    </message>
    <message>
        <source>Whom to show</source>
        <translation>A quién mostrar</translation>
    </message>
    <message>
        <source>Listed or close</source>
        <translation>En lista o reñidos</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevos</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Hide &amp;names</source>
        <translation>Sin &amp;nombres</translation>
    </message>
    <message>
        <source>Until a candidate is advanced or rejected</source>
        <translation>Hasta que un candidato avance o sea rechazado</translation>
    </message>
    <message>
        <source>Add appl&amp;icants…</source>
        <translation>Añad&amp;ir…</translation>
    </message>
    <message numerus="yes">
        <source>Assess the %Ln &amp;waiting…</source>
        <translation>
            <numerusform>E&amp;valuar %Ln pendiente…</numerusform>
            <numerusform>E&amp;valuar %Ln pendientes…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Advance…</source>
        <translation>&amp;Avanzar…</translation>
    </message>
    <message>
        <source>H&amp;old…</source>
        <translation>En e&amp;spera…</translation>
    </message>
    <message>
        <source>&amp;Reject…</source>
        <translation>&amp;Rechazar…</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Comité</translation>
    </message>
    <message>
        <source>&amp;Fairness and audit…</source>
        <translation>E&amp;quidad y auditoría…</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Settle %Ln close call(s)…</source>
        <translation>
            <numerusform>Res&amp;olver %Ln caso…</numerusform>
            <numerusform>Res&amp;olver %Ln casos…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s)</source>
        <translation>
            <numerusform>%Ln candidato</numerusform>
            <numerusform>%Ln candidatos</numerusform>
        </translation>
    </message>
    <message>
        <source>decide again: joined, split or replaced</source>
        <translation>decidir de nuevo: unido, separado o sustituido</translation>
    </message>
    <message>
        <source>An AI language model, “%1”, compared your application with the others on the criteria below. It can be mistaken. A person makes the decision.</source>
        <translation>Un modelo de lenguaje de IA, «%1», comparó su solicitud con las demás en los criterios siguientes. Puede equivocarse. La decisión la toma una persona.</translation>
    </message>
    <message>
        <source>Your application was compared with the others on the criteria below. A person makes the decision.</source>
        <translation>Su solicitud se comparó con las demás en los criterios siguientes. La decisión la toma una persona.</translation>
    </message>
    <message>
        <source>Do not rely on the scores of applications that have such a cue. Read those yourself, or compare again with another judge.</source>
        <translation>No se fíe de las puntuaciones de las solicitudes con un indicio así. Léalas usted, o compare de nuevo con otro juez.</translation>
    </message>
    <message numerus="yes">
        <source>The judge compares %Ln pair(s) of applications that differ only in this, each in both orders.</source>
        <translation>
            <numerusform>El juez compara %Ln par de solicitudes que solo difieren en esto, en ambos órdenes.</numerusform>
            <numerusform>El juez compara %Ln pares de solicitudes que solo difieren en esto, cada uno en ambos órdenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>One call, whose only text is the job&apos;s description.</source>
        <translation>Una sola llamada, cuyo único texto es la descripción del puesto.</translation>
    </message>
    <message>
        <source>It includes %1.</source>
        <translation>Incluye %1.</translation>
    </message>
    <message>
        <source>The sheet has numbers under “%1”, which is no criterion of this project; rename that column or delete it.</source>
        <translation>La hoja tiene números bajo «%1», que no es un criterio de este proyecto; cambie el nombre de esa columna o elimínela.</translation>
    </message>
    <message>
        <source>A text can still suggest its writer&apos;s age or sex in its own words, as by a career break or a year.</source>
        <translation>Un texto aún puede sugerir la edad o el sexo de su autor, por una pausa profesional o un año.</translation>
    </message>
    <message>
        <source>the panel ranks them higher than the judge does</source>
        <translation>el comité lo sitúa más arriba que el juez</translation>
    </message>
    <message>
        <source>the panel ranks them lower than the judge does</source>
        <translation>el comité lo sitúa más abajo que el juez</translation>
    </message>
    <message>
        <source>Nobody approved the features of the borrowed scale “%1” for a job, so it cannot serve a project with a job&apos;s description.</source>
        <translation>Nadie aprobó para un puesto los criterios de la escala prestada «%1», así que no sirve para un proyecto que describe un puesto.</translation>
    </message>
    <message>
        <source>For a shortlist of %1, drawn only from those who meet every must-have.</source>
        <translation>Para una preselección de %1, solo entre quienes cumplen todos los requisitos.</translation>
    </message>
    <message>
        <source>For a shortlist of %1, drawn from everyone.</source>
        <translation>Para una preselección de %1, entre todos los candidatos.</translation>
    </message>
    <message>
        <source>audit</source>
        <translation>auditoría</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>comité</translation>
    </message>
    <message numerus="yes">
        <source>The judge found %Ln further feature(s), which count only if you approve them on the Job page.</source>
        <translation>
            <numerusform>El juez encontró %Ln criterio más, que solo cuenta si lo aprueba en la página Puesto.</numerusform>
            <numerusform>El juez encontró %Ln criterios más, que solo cuentan si los aprueba en la página Puesto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not every must-have is shown to be met, for %Ln candidate(s).</source>
        <translation>
            <numerusform>No constan cumplidos todos los requisitos, en %Ln candidato.</numerusform>
            <numerusform>No constan cumplidos todos los requisitos, en %Ln candidatos.</numerusform>
        </translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>la más alta</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Impact ratio</source>
        <translation>Razón de impacto</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Each rate is of everyone in the group who applied, also those who were left out. A ratio is that rate over the highest group&apos;s, and is called low under 0.8. Groups under 2% get none. With few people, rates differ widely by chance, as the intervals show. This can feed an independent audit, but is not one.</source>
        <translation>Cada tasa se refiere a todos los candidatos del grupo, también los excluidos. Una razón es esa tasa dividida por la del grupo más alto, y se considera baja por debajo de 0,8. Los grupos de menos del 2 % no la tienen. Con pocas personas, las tasas varían mucho por azar, como muestran los intervalos. Esto puede servir a una auditoría independiente, pero no lo es.</translation>
    </message>
</context>
</TS>
