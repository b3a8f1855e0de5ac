# Every word outside the pages. {fields} are filled in by the code.

site:
  name: Red elástica
  description: La regresión con red elástica, deducida, programada con NumPy y puesta a prueba.
  language: Español
  method: "Primera parte: el método"
  practice: "Segunda parte: evidencia y práctica"
  extras: Apéndices
  to_dark: Cambiar al tema oscuro
  to_light: Cambiar al tema claro
  not_found: No hay ninguna página en esta dirección.
  go_home: Ir al inicio del capítulo
  translated: Esta traducción la escribió un modelo de lenguaje. La versión de referencia es la inglesa.
  behind: La versión inglesa ha cambiado desde que se tradujo esta página.
  labels_behind: Algunos rótulos de las figuras, las tablas o los menús de esta página están en inglés o han cambiado desde que se tradujeron.
  untranslated: Esta página se muestra en inglés porque su traducción falta o está desactualizada.
  licenses: Licencias del software que ejecuta Python en la página
  program: Los listados de esta página forman un solo programa. Para ejecutarlo en tu equipo, descomprime {files} y pon {file} en la carpeta que contiene `data`. Ejecútalo en esa carpeta con Python {python} o posterior, después de {install}.
  needs: Necesita {library}, así que se ejecuta desde la descarga.
  excerpt: Un fragmento de {file}. No se ejecuta por sí solo.
  whole_file: El archivo {file} completo, para leerlo. No forma parte del programa de esta página.
  read_english: Lee esta página en inglés.
  setup: |-
    **Para ejecutarlo por tu cuenta**, descarga {notebook} y {files} desde la página de este cuaderno en el capítulo. Descomprime el archivo y pon el cuaderno en la carpeta que contiene `data`. Después, en esa carpeta y con Python {python} o posterior, ejecuta:

    {install}
  search_close: Cerrar la búsqueda
  search_empty: Busca en el texto, el código y el glosario del capítulo.
  search_none: Ninguna sección contiene ninguna de estas palabras.
  search_closest: Ninguna sección contiene todas las palabras. Estas son las que más se acercan.
  search_without: "Sin: {words}"
  search_one: Una sección
  search_many: "{count} secciones"
  search_ignored: a al antes como con cual cuales cuando de del donde el en entre es esta este esto funciona hace hacer hay la las le lo los me mi o para por porque puedo que se ser si significa sirve son su sus tratar un una usar vs y
  search_failed: No se pudo cargar la búsqueda. Revisa tu conexión y vuelve a abrirla.
  timings_behind: El código ha cambiado desde que se midieron los tiempos de esta página.

run:
  run: Ejecutar
  stop: Detener
  check: Comprobar
  edit: Editar
  start_over: Restablecer
  editor: "Código Python: {listing}"
  keys: Ctrl+Enter ejecuta el código. Para salir, pulsa Esc y luego Tab.
  undo: Deshacer
  started_over: Has restablecido el listado. Tu código sigue guardado.
  swap: Cambiar
  earlier: Tu otra versión de este listado sigue guardada.
  fetching: Descargando Python, unos {size} MB la primera vez…
  progress: Descarga de Python
  starting: Iniciando Python…
  waiting: Esperando a que termine la ejecución anterior…
  running: Ejecutando…
  running_below: Ejecutando los listados siguientes…
  done: Listo.
  done_silent: Listo. Este listado no imprime nada.
  done_below: Listo, y las salidas siguientes están al día.
  done_partly: Listo. Algunas salidas posteriores no se recalcularon y están marcadas.
  changed: El código cambió durante la ejecución. Vuelve a ejecutarlo.
  stopped: Detenido.
  stopped_here: Detenido mientras se ejecutaba este listado.
  stopped_above: Detenido mientras se ejecutaba un listado anterior.
  stopped_below: Detenido mientras se ejecutaba un listado posterior.
  flooded_here: Este listado imprimió demasiado y se interrumpió.
  flooded_above: Un listado anterior imprimió demasiado y se interrumpió.
  flooded_below: Un listado posterior imprimió demasiado y se interrumpió.
  flood: Imprimió demasiado y se interrumpió. Busca un print dentro de un bucle, aquí o en alguna función a la que llame.
  unfinished: Este listado no terminó.
  cut: La salida es demasiado larga y se corta aquí.
  no_module: Aquí solo están Python, NumPy y los módulos del capítulo. Para otras bibliotecas hace falta la descarga.
  failed_here: Este listado falló.
  failed_above: Un listado anterior falló, así que este no se ejecutó.
  failed_below: Listo, pero un listado posterior falló.
  show: Mostrarlo
  no_python: No se pudo descargar Python. Revisa tu conexión y vuelve a pulsar «Ejecutar».
  crashed: Python dejó de funcionar. Pulsa «Ejecutar» para iniciarlo de nuevo. ({error})
  edited: Editado. El texto y las figuras describen el código original.
  revised: El listado del capítulo ha cambiado desde que lo editaste. «Restablecer» muestra el nuevo.
  not_kept: Este navegador no guardará tus cambios, así que se perderán cuando salgas de la página.
  stale: "Salida desactualizada: el código ha cambiado. Pulsa «Ejecutar»."
  not_rerun: "Salida del código original, no del tuyo: {library} no puede ejecutarse en la página."
  yours: Salida de tu código editado. El texto y las figuras describen el original.
  leftover: Tu versión de {listing}, que ya no se ejecuta en esta página
  discard: Descartarla
  solved: Resuelto. Tu función acierta con todas las entradas probadas.
  wrong: Todavía no. Con esta entrada, el resultado es incorrecto.
  raised: Todavía no. Con esta entrada se produce el error que ves abajo.
  missing: Todavía no. La comprobación busca una función llamada {function}.
  given: Entrada
  expected: Esperado
  got: Obtenido
  tick: Resuelto

words:
  comma: ", "
  ridge: Ridge
  net: Red elástica
  lasso: Lasso
  least_squares: Mínimos cuadrados
  library: scikit-learn
  diabetes: Diabetes
  abalone: Abulón
  strength: Intensidad λ
  mix: Mezcla α
  lam: λ
  alpha: α
  weight: Coeficiente
  weights: Coeficientes
  nonzero: Coeficientes no nulos
  s1_weight: Coeficiente de s1
  s2_weight: Coeficiente de s2
  actual: Real
  predicted: Predicho
  test_mse: MSE de prueba
  cv_mse: MSE de validación cruzada
  best: Mejor
  one_se: Un EE
  presets: Preajustes
  play: Iniciar
  pause: Pausar
  back: Atrás
  step: Paso
  reset: Reiniciar
  unloaded: La figura interactiva no se ha cargado. Esta imagen fija muestra su configuración inicial.
  printed: Esta imagen fija muestra la configuración inicial, no la elegida en la pantalla.
  wavelength: Longitud de onda (nm)

figures:
  explorer:
    alt: Los coeficientes de la red elástica en los datos de diabetes, como barras, y sus trayectorias, que se contraen hasta cero al crecer λ.
    still: Diabetes, λ = {lam}, α = {alpha}
    path: Trayectorias
    path_alt: cada coeficiente en función de λ con α = {alpha}, con una marca en λ = {lam}
    unit: Coeficiente estandarizado
    tuned: Val. cruzada
    data: Datos
    status: "{method}: {kept} de {of} coeficientes no nulos. R² de prueba = {score}"
    status_tuned: "{method} (val. cruzada): {kept} de {of} coef. no nulos. R² de prueba = {score}"
    restart: Reiniciar
    why_tuned: La validación cruzada elige solo con las filas de entrenamiento. Las de prueba son una muestra pequeña, así que otra configuración puede lograr en ellas un R² mayor por azar. Si eligiéramos por ese R², dejarían de servir como prueba.
  pair:
    alt: El colesterol total, frente a una combinación de otras tres variables, queda casi exactamente sobre una recta. En las distintas remuestras, los coeficientes de mínimos cuadrados de s1 y s2 siguen una larga recta descendente, y los de la red elástica forman una pequeña mancha cerca de cero.
    values: s1 es casi redundante
    weights: Y su coeficiente, inestable
    s1: s1, colesterol total
    rebuilt: Mejor combinación de s2, s3 y s5
  overfit:
    alt: El error de entrenamiento y el de prueba en función de λ. Con pocas filas están muy separados cuando λ es pequeño, y el de prueba forma un valle al crecer λ. Con muchas filas están cerca, y el valle es poco profundo.
    still: "{rows} filas de entrenamiento"
    y: Error cuadrático medio
    errors: MSE, en escala logarítmica
    errors_alt: curvas en función de λ, ahora en {train} con las filas de entrenamiento y {test} con las de prueba
    patients: Algunos pacientes de una partición
    patients_alt: respuesta predicha frente a la real, con un error de {train} en las filas de entrenamiento y {test} en las de prueba
    actual: Respuesta real
    perfect: Perfecta
    train: Entrenamiento
    test: Prueba
    mean: Predecir la media
    best: Mejor λ
    none: λ = 0
    rows: Filas
    features: Variables
    columns: "{count} variables"
    status: "{method}: error mediano de {train} en entrenamiento y {test} en prueba, {verdict}."
    worse_than_mean: peor que la media
    better_than_mean: mejor que la media
    below: "{percent}% menos que mínimos cuadrados"
    above: "{percent}% más que mínimos cuadrados"
    level: igual que mínimos cuadrados
  refits:
    alt: Las predicciones frente a los valores verdaderos. Con una penalización débil aciertan en promedio, pero varían mucho. Con una moderada son cercanas y estables. Con una fuerte son estables, pero casi iguales para todos.
    weak: "Insuficiente: λ = {lam}"
    right: "Adecuada: λ = {lam}"
    strong: "Excesiva: λ = {lam}"
    x: Valor verdadero
  tradeoff:
    alt: El error de prueba en función de λ, en tres capas apiladas. El ruido es constante, la varianza se adelgaza al crecer λ y el sesgo al cuadrado se engrosa. La suma es mínima en un punto intermedio.
    noise: Ruido, imposible de predecir
    variance: Varianza
    bias: Sesgo²
    total: Error de prueba
    best: Mejor λ
    y: Error cuadrático medio
  geometry:
    alt: Con variables muy correlacionadas, la curva de nivel del error toca el contorno redondeado de la red elástica en un lado, y el rombo del lasso en una esquina.
    first: Primer coeficiente
    second: Segundo coeficiente
    correlation: Correlación
    plane: Curvas de error y penalización
    optimum: Óptimo
    shared: "{method}: los coeficientes son {first} y {second}. Se conservan las dos variables."
    corner: "{method}: los coeficientes son {first} y {second}. El óptimo está en una esquina."
  corner:
    alt: Con pasos de gradiente, el coeficiente zigzaguea a uno y otro lado del cero. Con el descenso por coordenadas, llega a cero en la segunda pasada.
    gradient: Descenso de gradiente
    coordinate: Descenso por coordenadas
    x: Pasadas por los datos
    y: Coeficiente de age
  threshold:
    alt: La actualización es una recta de poca pendiente con ridge, una recta con un tramo plano en cero con el lasso, y ambas cosas a la vez con la red elástica.
    x: Señal z
    y: Nuevo coeficiente
  objective:
    alt: La función objetivo cae bruscamente y se aplana. En escala logarítmica, su distancia al mínimo baja casi en línea recta.
    values: Función objetivo
    gaps: Distancia al mínimo
    sweeps: Barridos
  descent:
    alt: Todas las actualizaciones del primer barrido caen sobre la curva del umbral. La función objetivo baja a saltos y se estabiliza.
    first_sweep: El primer barrido
    threshold: Umbral
    objective: Función objetivo
    z: Señal z
    new_weight: Nuevo coeficiente
    updates: Actualizaciones
    start: Todos los coeficientes empiezan en cero. La función objetivo vale {objective}.
    status: "Barrido {sweep}, {name}: señal {z}, coeficiente de {old} a {new}, función objetivo {objective}"
  sweep:
    alt: Los coeficientes de la red elástica, como barras, a medio camino entre ridge y el lasso. Los mayores son los de bmi y s5.
    still: Red elástica, α = {alpha}
    status: "α = {alpha}. {method}: {kept} de {of} coeficientes no nulos."
  side_by_side:
    alt: Los coeficientes de ridge, la red elástica y el lasso. Las barras grandes se alargan de un método al siguiente, y el lasso tiene ceros en age, s2 y s4.
  weak_weights:
    alt: Los coeficientes de age, s2 y s4 llegan a cero cuando α se acerca a 1. El de s1 empieza siendo positivo, se queda un tramo en cero y se vuelve negativo.
  two_solvers:
    alt: Nuestros coeficientes y los de scikit-learn coinciden en todas las variables.
    ours: Nuestro
  splits:
    alt: Dos histogramas de particiones aleatorias. La nuestra está en la cola inferior del R² de prueba, y en la zona alta de la ventaja de la red elástica sobre los mínimos cuadrados.
    net_title: R² de la red elástica
    net_axis: R² de prueba
    advantage_title: Ventaja sobre mínimos cuadrados
    advantage_axis: Diferencia en R² de prueba
    count: Particiones
    ours: "La nuestra: {value}"
  spectra:
    alt: Bajo los espectros de gasolina, las longitudes de onda conservadas en cada partición. Las del lasso son motas sueltas. Las de la red elástica forman dos bandas continuas, una de coeficientes negativos y otra de positivos.
    absorbance: Luz absorbida por {count} gasolinas
    curves: Espectros, con lo conservado en color
    curves_alt: "{count} curvas casi iguales, de {first} a {last} nm"
    absorbed: Absorbancia
    chosen: La mezcla elegida
    at: "{method}, α = {alpha}"
    splits: "{count} particiones"
    close: Zoom
    probe: Mirar en
    nm: "{nm} nm"
    scores: Conserva {kept} · {overlap} en común · MSE {error}
    status_lasso: El lasso conserva {nm} nm en {lasso} de {splits} particiones. Reduce α para comparar.
    status: "El lasso conserva {nm} nm en {lasso} de {splits} particiones, y α\_=\_{alpha}, en {kept}."
  neighbors:
    alt: A lo largo de una banda, el lasso tiene unas pocas barras largas separadas por ceros. La red elástica tiene una sucesión suave de barras cortas.
    total: "Suma: {total}"
  resample:
    alt: Una marca por cada variable conservada en cada una de las primeras remuestras. El lasso y la red elástica tienen huecos casi en los mismos lugares.
    resample: Remuestra
    this_fit: Este ajuste
    so_far: Acumulado
    status: "s1 y s2 conservadas con igual signo, hasta ahora: lasso {lasso}, red elástica {net}"
    marks: Remuestra ({mark} = variable conservada)
  correlations:
    alt: Un triángulo de correlaciones entre las mediciones de los abulones. Todas son altas, y las más bajas son las de height.
  abalone_weights:
    alt: El ajuste por mínimos cuadrados tiene una larga barra positiva en whole y una larga barra negativa en shucked. Las barras de la red elástica son mucho más cortas.
  dip:
    alt: El error de entrenamiento sube sin cesar con λ. El de validación cruzada y el de prueba bajan, alcanzan su mínimo casi en el mismo λ y vuelven a subir.
    cv: Validación cruzada
    test: Prueba
    training: Entrenamiento
    y: Error cuadrático medio
  one_se:
    alt: Los errores de validación cruzada cerca de su mínimo, con barras de error. La opción de un error estándar queda a la derecha de la mejor, justo por debajo de una línea discontinua.
  surface:
    alt: Los menores errores de validación cruzada forman un valle estrecho que atraviesa la mayoría de las mezclas y, cerca de ridge, se curva hacia valores mayores de λ.
    below: MSE < {mse}
  paths:
    alt: Cada coeficiente de los datos de abulón en función de λ. Los coeficientes grandes y opuestos se contraen, y todos valen cero más allá de λmax. Debajo, el número de coeficientes no nulos es una escalera que casi siempre baja, pero que también sube.
    kept: No nulos
  unscaled:
    alt: Con las columnas sin escalar, el único coeficiente grande es el de whole. Con las columnas estandarizadas, dominan shell y shucked.
    raw: Sin escalar
    standardized: Estandarizadas
    weight: Anillos por desviación estándar
  chosen_early:
    alt: Con las columnas elegidas con todas las filas, las predicciones de puro ruido siguen la diagonal. Con las elegidas con las filas de entrenamiento, forman una nube sin forma.
    leaky: Elegidas con todas las filas
    honest: Solo con las de entrenamiento
  p_values:
    alt: Dos histogramas de los valores p de columnas de ruido. En las filas que sirvieron para elegir las columnas, se acumulan cerca de cero. En la otra mitad de las filas, se reparten de manera uniforme.
    same: Contraste en las mismas filas
    split: Contraste en la otra mitad
    passing: "{share} con p < {level}"
    x: Valor p
    y: Proporción de columnas
  wild_value:
    alt: Cuatro pliegues tienen un error bajo que sube suavemente con λ. El del quinto es mucho mayor, y solo baja con los λ más grandes.
    wild: Pliegue de la fila atípica
    others: Los demás pliegues
    y: MSE del pliegue reservado
  logistic:
    alt: Una recta separa a unos pocos pacientes de unos pocos controles. Al cruzarla, la probabilidad cambia con suavidad si λ es el mejor, y de golpe si λ es diminuto. Al reducir λ, la pérdida de entrenamiento tiende a cero, mientras que la de prueba baja y luego sube muy por encima de la de la tasa base.
    still: λ = {lam}
    weakest: λ diminuto
    best: Mejor λ
    plane: Entrenamiento
    plane_alt: pacientes y controles según dos variables, con el color de su probabilidad, para los coeficientes {first} y {second}
    features: Dos variables
    sigmoid: Probabilidad
    sigmoid_alt: una sigmoide entre las personas de prueba, que se equivoca con mucha seguridad en {blunders} de ellas
    across: Al cruzar la recta
    losses: Pérdida logarítmica
    losses_alt: curvas en función de λ, ahora en {train} con las personas de entrenamiento y {test} con las de prueba
    train: Entrenamiento
    test: Prueba
    base: Tasa base
    status: "Coeficientes {first} y {second}. Pérdida de prueba: {test}. Fallos con un {sure}% de seguridad: {blunders} de {of}."
  calibration:
    alt: Casi sin penalizar, la mayoría de los grupos reciben una probabilidad cercana a 0 o a 1 y quedan lejos de la diagonal. Con la red elástica optimizada, los grupos se reparten a lo largo de ella.
    weak: Casi sin penalizar
    said: Probabilidad predicha
    found: Proporción de pacientes
  resplit:
    alt: Dos histogramas de la mejora de la red elástica sobre el lasso. Ambos se centran en cero, y la mejora publicada queda muy a la derecha.
    fixed: Configuración del artículo
    tuned: Optimizada en cada partición
    published: "Publicada: {gain}"
    x: Mejora sobre el lasso
    count: Particiones
  ladder:
    alt: Tiempos de cinco formas de calcular una trayectoria, y de scikit-learn, en dos problemas. Los dos optimizadores que buscan los signos son mucho más rápidos que los que hacen barridos.
    gram: Matriz de Gram
    warm: Arranque en caliente
    exact: Versión completa
    short_wide: Muchas columnas
    x: Milisegundos
    sklearn: scikit-learn
    rows: Barridos con filas
    signs: Búsqueda de signos
  race:
    alt: Nuestra velocidad como múltiplo de la de cada rival, en doce problemas. La mayoría de las marcas rellenas quedan a la derecha de la línea del uno, y las más alejadas son las de scikit-learn con respuestas de sí o no.
    sklearn: scikit-learn
    glmnet: glmnet
    size: "{rows} × {columns}"
    wide: Ancho
    tall: Alto
    large: Grande
    medium: Mediano
    parkinson: Parkinson
    breast_cancer: Cáncer de mama
    tall_classes: Alto, sí o no
    not_run: sin medir
    cv_diabetes: CV, diabetes
    cv_abalone: CV, abulón
    cv_square: CV, cuadrado
    x: Velocidad relativa al rival

tables:
  columns:
    column: Variable
    meaning: Qué es
    correlation: Correlación
    age: Edad en años
    sex: Sexo, con dos códigos
    bmi: Índice de masa corporal
    bp: Presión arterial media
    s1: Colesterol total
    s2: Colesterol LDL
    s3: Colesterol HDL
    s4: Cociente colesterol total/HDL
    s5: Quizá el logaritmo de los triglicéridos
    s6: Glucosa en sangre
  mended:
    method: Método
    median_mse: Mediana del MSE de prueba
    mean: Predecir la media
    original: Mínimos cuadrados, solo con las variables originales
  spectra_scores:
    method: Método
    kept: Vars.
    overlap: En común
    none: —
  truths:
    method: Método
    none: —
    any: Cualquiera de estos
    tuned: por CV
    shared: Compartido
    lone: Único
  grid:
    mix: α = {value}
  voices:
    method: Método
    none: —
    base: Tasa base
    weak: Casi sin penalizar
    log_loss: Pérdida
    accuracy: Exactitud
    kept: Vars.
  published:
    method: Método
    published: Artículo
    elastic_net: Red elástica
    ours: Nuestro
    mended: Corregido
  versus:
    problem: Problema
    wide: Ancho
    tall: Alto
    medium: Mediano
    cv_diabetes: CV, diabetes
    cv_abalone: CV, abulón
    sklearn_matched: scikit-learn, igualada
    sklearn_default: scikit-learn, por defecto
    glmnet_matched: glmnet, igualada
    glmnet_default: glmnet, por defecto
    adelie_matched: adelie, igualada
    adelie_default: adelie, por defecto
    diabetes_by_columns: Diabetes, por columnas
    large: Grande
    parkinson: Parkinson
    breast_cancer: Cáncer de mama
    tall_classes: Alto, sí o no
    not_run: –
    tall_by_columns: Alto, por columnas
    cv_square: CV, cuadrado

plots:
  lab:
    sweep: Cada coeficiente en función de α. Los coeficientes grandes crecen y algunos pequeños llegan a cero.
  your-data:
    tune: El error de validación cruzada en función de λ, con una curva por mezcla y marcas en la mejor opción y en la de un error estándar.
    misses: La respuesta real de cada fila reservada frente a su predicción, alrededor de la recta en la que ambas coinciden. Está marcada la décima parte con los mayores errores.
    resample: Para cada variable, la frecuencia con que las remuestras le dan un coeficiente negativo y un coeficiente positivo.
