# Every word outside the pages. {fields} are filled in by the code.

site:
  name: Elastic net
  description: Elastic net regression, derived, built in NumPy and put to the test.
  language: English
  method: "Part one: the method"
  practice: "Part two: evidence and practice"
  extras: Appendices
  to_dark: Switch to the dark theme
  to_light: Switch to the light theme
  not_found: There is no page at this address.
  go_home: Go to the start of the chapter
  translated: This translation is model-written. The English is the reference.
  behind: The English has changed since this page was translated.
  labels_behind: Some labels in this page's figures, tables or menus are in English, or have changed since they were translated.
  untranslated: This page is shown in English, because its translation is missing or out of date.
  licenses: Licenses of the software that runs Python in the page
  program: "This page's listings are one program. To run it on your computer, unzip {files} and put {file} in the folder that holds `data`. Run it in that folder with Python {python} or newer, after {install}."
  needs: "Needs {library}, so it runs from the download."
  excerpt: "An excerpt from {file}. It does not run alone."
  whole_file: "The whole of {file}, to read. It is not part of this page's program."
  read_english: Read this page in English.
  setup: |-
    **To run it yourself**, download {notebook} and {files} from this notebook's page in the chapter. Unzip the archive, and put the notebook in the folder that holds `data`. Then, in that folder, with Python {python} or newer:

    {install}
  search_close: Close the search
  search_empty: Search the chapter's text, code and glossary.
  search_none: No section has any of these words.
  search_closest: No section has every word. These come closest.
  search_without: "Without: {words}"
  search_one: One section
  search_many: "{count} sections"
  # The small words of a question, which a section need not have.
  search_ignored: >-
    a about after an and are as at be before between but by can could deal did do does
    explain for from get handle has have how i if in into is it its me mean means my of on or s should so
    t than that the their there these this to use using versus vs was we what when where
    which who why will with work works would you your
  search_failed: The search could not load. Check your connection, and open it again.
  timings_behind: The code has changed since the times on this page were measured.

# The buttons and messages of a runnable listing.
run:
  run: Run
  stop: Stop
  check: Check
  edit: Edit
  start_over: Start over
  editor: "Python code: {listing}"
  keys: Ctrl+Enter runs the code. To leave it, press Esc, then Tab.
  undo: Undo
  started_over: You started over. Your code is kept.
  swap: Switch
  earlier: Your other code for this listing is kept.
  fetching: "Fetching Python, about {size} MB the first time…"
  progress: Download of Python
  starting: Starting Python…
  waiting: Waiting for the run before this one…
  running: Running…
  running_below: Running the listings below…
  done: Done.
  done_silent: Done. This listing prints nothing.
  done_below: Done, and the output below is up to date.
  done_partly: Done. Some output below did not rerun, and is marked.
  changed: The code changed during this run. Run it again.
  stopped: Stopped.
  stopped_here: Stopped while this listing was running.
  stopped_above: Stopped while a listing above was running.
  stopped_below: Stopped while a listing below was running.
  flooded_here: This listing printed too much, and was ended.
  flooded_above: A listing above printed too much, and was ended.
  flooded_below: A listing below printed too much, and was ended.
  flood: It printed too much, and was ended. Look for a print inside a loop, here or in a function that it calls.
  unfinished: This listing did not finish.
  cut: The output is too long, and is cut off here.
  no_module: Only Python, NumPy and the chapter's modules are here. Other libraries need the download.
  failed_here: This listing failed.
  failed_above: A listing above failed, so this one did not run.
  failed_below: Done, but a listing below failed.
  show: Show it
  no_python: Python could not be downloaded. Check your connection, then press Run again.
  crashed: "Python broke down. Press Run to start it afresh. ({error})"
  edited: Edited. The text and figures describe the original code.
  revised: The chapter's listing has changed since you edited it. Start over shows the new one.
  not_kept: This browser will not save your edits, so they last until you leave the page.
  stale: "Out of date: the code has changed. Press Run."
  not_rerun: "From the original code, not yours: {library} cannot run in the page."
  yours: From your edited code. The text and figures describe the original.
  leftover: "Your edit to {listing}, which no longer runs on this page"
  discard: Discard it
  solved: Solved. It is right on every input tried.
  wrong: Not yet. Here is an input that it gets wrong.
  raised: Not yet. It fails on this input, with the error below.
  missing: "Not yet. The check looks for a function called {function}."
  given: Input
  expected: Expected
  got: Got
  tick: Solved

# Shared by all figures and tables; a section's own label comes first.
words:
  comma: ", "
  ridge: Ridge
  net: Elastic net
  lasso: Lasso
  least_squares: Least squares
  library: scikit-learn
  diabetes: Diabetes
  abalone: Abalone
  strength: Strength λ
  mix: Mix α
  lam: λ
  alpha: α
  weight: Weight
  weights: Weights
  nonzero: Non-zero weights
  s1_weight: Weight of s1
  s2_weight: Weight of s2
  actual: Actual
  predicted: Predicted
  test_mse: Test MSE
  cv_mse: Cross-validated MSE
  best: Best
  one_se: One SE
  presets: Presets
  play: Play
  pause: Pause
  back: Back
  step: Step
  reset: Reset
  unloaded: The interactive figure has not loaded. This still picture shows its default settings.
  printed: This still picture shows the default settings, not those chosen on the screen.
  wavelength: Wavelength (nm)

figures:
  explorer:
    alt: Elastic net weights on diabetes as bars, and their paths, which shrink to zero as λ grows.
    still: "Diabetes, λ = {lam}, α = {alpha}"
    path: Paths
    path_alt: "each weight against λ at α = {alpha}, with λ = {lam} marked"
    unit: Standardized weight
    tuned: Cross-validated
    data: Data set
    status: "{method}: {kept} of {of} weights are non-zero. Held-out R² = {score}"
    status_tuned: "{method} is what cross-validation picks here: {kept} of {of} weights are non-zero. Held-out R² = {score}"
    restart: Start over
    why_tuned: Cross-validation chooses from the training rows alone. The held-out rows are one small sample, so another setting can score higher on them by luck. Choosing by that score would spoil it as a test.
  pair:
    alt: Total cholesterol lies almost exactly on a line against a blend of three other features. Across resamples, the least-squares weights of s1 and s2 lie along a long falling line, and elastic net's in a small spot near zero.
    values: s1 is nearly redundant
    weights: So its weight wanders
    s1: s1, total cholesterol
    rebuilt: Best blend of s2, s3 and s5
  overfit:
    alt: Training and test error against λ. With few rows they are far apart at small λ, and the test error dips as λ grows. With many rows they are close, and the dip is shallow.
    still: "{rows} training rows"
    y: Mean squared error
    errors: Mean squared error, log scale
    errors_alt: "curves against λ, now at {train} on training rows and {test} on test rows"
    patients: Some patients, on one split
    patients_alt: "predicted against actual outcome, with an error of {train} on training rows and {test} on test rows"
    actual: Actual outcome
    perfect: Perfect
    train: Training
    test: Test
    mean: Guessing the mean
    best: Best λ
    none: λ = 0
    rows: Training rows
    features: Features
    columns: "{count} features"
    status: "{method}: median training error {train}, median test error {test}, {verdict}."
    worse_than_mean: worse than guessing
    better_than_mean: better than guessing
    below: "{percent}% below least squares"
    above: "{percent}% above least squares"
    level: level with least squares
  refits:
    alt: Predictions against the truth. Under a weak penalty they are right on average but range widely. Under a moderate one they are close and steady. Under a strong one they are steady but nearly the same for everyone.
    weak: "Too weak: λ = {lam}"
    right: "About right: λ = {lam}"
    strong: "Too strong: λ = {lam}"
    x: The truth
  tradeoff:
    alt: Test error against λ, as three stacked layers. Noise is level, variance thins as λ grows, and squared bias thickens. Their sum is lowest in between.
    noise: Noise, which no fit can predict
    variance: Variance
    bias: Bias²
    total: Test error
    best: Best λ
    y: Mean squared error
  geometry:
    alt: With strongly correlated features, the error's contour touches elastic net's rounded outline on a side, and the lasso's diamond at a corner.
    first: First weight
    second: Second weight
    correlation: Correlation
    plane: Error contours and penalty
    optimum: Optimum
    shared: "{method}: the weights are {first} and {second}. Both features are kept."
    corner: "{method}: the weights are {first} and {second}. The optimum is at a corner."
  corner:
    alt: Under gradient steps the weight zigzags across zero. Under coordinate descent it reaches zero in the second pass.
    gradient: Gradient descent
    coordinate: Coordinate descent
    x: Passes over the data
    y: Weight of age
  threshold:
    alt: The update is a shallow line for ridge, a line with a flat stretch at zero for the lasso, and both at once for elastic net.
    x: Signal z
    y: New weight
  objective:
    alt: The objective drops steeply and flattens. Its gap to the minimum falls along a nearly straight line on a logarithmic scale.
    values: Objective
    gaps: Gap to the minimum
    sweeps: Sweeps
  descent:
    alt: The first sweep's updates all lie on the threshold curve. The objective falls in steps and levels off.
    first_sweep: The first sweep's updates
    threshold: Threshold
    objective: Objective
    z: Signal z
    new_weight: New weight
    updates: Updates
    start: "All weights start at zero. The objective is {objective}."
    status: "Sweep {sweep}, {name}: signal {z}, weight from {old} to {new}, objective {objective}"
  sweep:
    alt: The elastic net weights as bars, halfway between ridge and the lasso. bmi and s5 are the largest.
    still: "Elastic net, α = {alpha}"
    status: "α = {alpha}. {method}: {kept} of {of} weights are non-zero."
  side_by_side:
    alt: Weights for ridge, elastic net and the lasso. The large bars lengthen from one to the next, and the lasso has zeros at age, s2 and s4.
  weak_weights:
    alt: The weights of age, s2 and s4 reach zero as α nears 1. That of s1 starts positive, rests at zero and turns negative.
  two_solvers:
    alt: Our weights and scikit-learn's coincide for every feature.
    ours: Ours
  splits:
    alt: Two histograms over random splits. Our split is in the low tail of test scores, and on the high side of elastic net's advantage over least squares.
    net_title: Elastic net's score
    net_axis: Test R²
    advantage_title: Its lead over least squares
    advantage_axis: Difference in test R²
    count: Splits
    ours: "Our split: {value}"
  spectra:
    alt: Under the gasoline spectra, the wavelengths kept in each split. The lasso's are scattered specks. Elastic net's form two solid bands, one of negative weights and one of positive.
    absorbance: "Light absorbed by {count} gasolines"
    curves: The spectra, tinted where kept
    curves_alt: "{count} nearly equal curves from {first} to {last} nm"
    absorbed: Absorbance
    chosen: The chosen mix
    at: "{method}, α = {alpha}"
    splits: "{count} splits"
    close: Zoom
    probe: Look at
    nm: "{nm} nm"
    scores: "Keeps {kept} · overlap {overlap} · test MSE {error}"
    status_lasso: "The lasso keeps {nm} nm in {lasso} of {splits} splits. Lower α to compare."
    status: "The lasso keeps {nm} nm in {lasso} of {splits} splits, and α\_=\_{alpha} keeps it in {kept}."
  neighbors:
    alt: Across one band the lasso has a few long bars with zeros between them. Elastic net has a smooth run of short bars.
    total: "Sum: {total}"
  resample:
    alt: A mark for each feature kept in each of the first resamples. The lasso and elastic net have gaps in much the same places.
    resample: Resample
    this_fit: This fit
    so_far: Kept so far
    status: "s1 and s2 kept with the same sign so far: lasso {lasso}, elastic net {net}"
    marks: "Resample ({mark} = the feature is kept)"
  correlations:
    alt: A triangle of correlations among the abalone measurements. All are high, and those with height are the lowest.
  abalone_weights:
    alt: Least squares has a long positive bar for whole and a long negative one for shucked. Elastic net's bars are far shorter.
  dip:
    alt: Training error rises steadily with λ. Cross-validated and test error both fall, reach their lowest at nearly the same λ, and rise again.
    cv: Cross-validated
    test: Test
    training: Training
    y: Mean squared error
  one_se:
    alt: Cross-validated errors near their lowest point, with error bars. The one-standard-error choice lies to the right of the best, just under a dashed line.
  surface:
    alt: The lowest cross-validated errors form a narrow valley that runs through most mixes and bends toward larger λ near ridge.
    below: "MSE < {mse}"
  paths:
    alt: Each abalone weight against λ. Large opposed weights shrink, and all are zero past λmax. Below, the number kept is a staircase that mostly descends but also climbs.
    kept: Kept
  unscaled:
    alt: On raw columns, whole has the one large weight. On standardized columns, shell and shucked lead.
    raw: Raw columns
    standardized: Standardized
    weight: Rings per standard deviation
  chosen_early:
    alt: With columns chosen on all rows, predictions of pure noise follow the diagonal. With columns chosen on the training rows, they are a shapeless cloud.
    leaky: Chosen on all rows
    honest: Chosen on training rows
  p_values:
    alt: Two histograms of p-values for noise columns. On the rows that chose the columns they pile up near zero. On the other half of the rows they are level.
    same: Tested on the same rows
    split: Tested on the other half
    passing: "{share} have p < {level}"
    x: p-value
    y: Share of columns
  wild_value:
    alt: Four folds have a low error that rises gently with λ. The fifth is far higher, and comes down only at the largest λ.
    wild: The wild row's fold
    others: The other folds
    y: Held-out MSE
  logistic:
    alt: A line separates a few patients from a few controls. At the best λ the probability changes gently across it, and at a tiny λ it jumps. As λ falls the training loss goes to zero, while the test loss dips and then climbs far past the base rate's.
    still: "λ = {lam}"
    weakest: Tiny λ
    best: Best λ
    plane: Training people
    plane_alt: "patients and controls on two features, tinted by probability, with weights {first} and {second}"
    features: Two voice features
    sigmoid: Probability
    sigmoid_alt: "a sigmoid between the test people, which is sure and wrong about {blunders} of them"
    across: Across the line
    losses: Log loss
    losses_alt: "curves against λ, now at {train} on training people and {test} on test people"
    train: Training
    test: Test
    base: Base rate
    status: "Weights {first} and {second}. Test log loss {test}. Wrong though {sure}% sure: {blunders} of {of}."
  calibration:
    alt: With almost no penalty, most groups get a probability of nearly 0 or 1, and lie far from the diagonal. Under tuned elastic net the groups spread out along it.
    weak: Almost no penalty
    said: Predicted probability
    found: Share who are patients
  resplit:
    alt: Two histograms of elastic net's gain over the lasso. Both center on zero, and the published gain lies far out on the right.
    fixed: At the paper's settings
    tuned: Tuned on each split
    published: "Published: {gain}"
    x: Gain over the lasso
    count: Splits
  ladder:
    alt: Times for five ways to compute a path, and for scikit-learn, on two problems. The two solvers that search the signs are far quicker than those that sweep.
    gram: Gram matrix
    warm: Warm starts
    exact: Full-size solver
    short_wide: Many columns
    x: Milliseconds
    sklearn: scikit-learn
    rows: Sweeps on rows
    signs: Search the signs
  race:
    alt: Our speed as a multiple of each rival's, on twelve problems. Most filled marks lie to the right of the line at one, and those against scikit-learn on yes-or-no targets lie farthest.
    sklearn: scikit-learn
    glmnet: glmnet
    size: "{rows} × {columns}"
    wide: Wide
    tall: Tall
    large: Large
    medium: Medium
    parkinson: Parkinson's
    breast_cancer: Breast cancer
    tall_classes: Tall, yes or no
    not_run: not timed
    cv_diabetes: Tune diabetes
    cv_abalone: Tune abalone
    cv_square: Tune square
    x: Times as fast as the rival

tables:
  columns:
    column: Feature
    meaning: What it is
    correlation: Correlation
    age: Age in years
    sex: Sex, as two codes
    bmi: Body mass index
    bp: Average blood pressure
    s1: Total cholesterol
    s2: LDL cholesterol
    s3: HDL cholesterol
    s4: Total cholesterol over HDL
    s5: Possibly the logarithm of triglycerides
    s6: Blood sugar
  mended:
    method: Method
    median_mse: Median test MSE
    mean: Guessing the mean
    original: Least squares, original features only
  spectra_scores:
    method: Method
    kept: Kept
    overlap: Overlap
    none: —
  truths:
    method: Method
    none: —
    any: Any of these
    tuned: tuned
    shared: Shared
    lone: Lone
  grid:
    mix: "α = {value}"
  voices:
    method: Method
    none: —
    base: Base rate
    weak: Almost no penalty
    log_loss: Log loss
    accuracy: Accuracy
    kept: Kept
  published:
    method: Method
    published: Paper
    elastic_net: Elastic net
    ours: Ours
    mended: Mended
  versus:
    problem: Problem
    wide: Wide
    tall: Tall
    medium: Medium
    cv_diabetes: Tune diabetes
    cv_abalone: Tune abalone
    sklearn_matched: scikit-learn, matched
    sklearn_default: scikit-learn, default
    glmnet_matched: glmnet, matched
    glmnet_default: glmnet, default
    adelie_matched: adelie, matched
    adelie_default: adelie, default
    diabetes_by_columns: Diabetes, by columns
    large: Large
    parkinson: Parkinson's
    breast_cancer: Breast cancer
    tall_classes: Tall, yes or no
    not_run: "–"
    tall_by_columns: Tall, by columns
    cv_square: Tune square

# What each notebook plot shows, by notebook and cell.
plots:
  lab:
    sweep: Each weight against α. The large weights grow, and a few small ones reach zero.
  your-data:
    tune: The cross-validated error against λ, one curve for each mix, with the best and the one-standard-error choices marked.
    misses: Each held-out row's actual target against its prediction, around the line where the two are equal. The worst tenth of the misses are marked.
    resample: For each feature, how often resamples give it a negative and a positive weight.
