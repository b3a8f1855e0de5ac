# %% imports
import pandas as pd

import elastic_net_plots as plots
import elastic_net_review as review
from elastic_net_estimator import TunedElasticNet, TunedElasticNetClassifier
from elastic_net_saving import read_new_rows, save_model, write_predictions
from elastic_net_table import prepare, read_table

plots.tidy_display()

# %% your_table
df = read_table("data/diabetes.csv")
target = "target"  # the column to predict
group = None  # or a column of subjects or sites
time = None  # or a column of dates
log = False  # True for a positive, skewed target

# Rows to predict. If you have none: new_rows = None
new_rows = read_new_rows("data/new_patients.csv")

# %% rows
data = prepare(df, target, group=group, time=time, log=log)
print(*data.remarks, sep="\n")
data.rows

# %% columns
data.columns

# %% tune
X, y = data.X_train, data.y_train
Tuner = TunedElasticNetClassifier if data.classes else TunedElasticNet
tuner = Tuner([0, 0.1, 0.5, 1], data.folds, n_lams=50)
cv = tuner.fit(X, y).cv_
print(review.search_remark(cv))
plots.plot_errors(cv, data)
review.choices(data, cv)

# %% score
for remark in review.score_remarks(data, cv.w, cv.b):
    print(remark)
review.scores(data, cv)

# %% misses
plots.plot_misses(data, cv.w, cv.b)

# %% weights
per_sd = cv.w * X.std(axis=0)
weights = pd.DataFrame({"per unit": cv.w, "per SD": per_sd}, data.names)
weights = weights.sort_values("per SD", key=abs, ascending=False)
print(f"Intercept: {cv.b:.6g}")
weights.head(20)

# %% resample
share = review.sign_shares(data, cv)
plots.plot_signs(share)

# %% save
model = data.refit(tuner)
print("Saved as", save_model(model, "model.json"))

# %% predict
preview = None
if new_rows is not None:
    written = write_predictions(model, new_rows, "predictions.csv")
    print(f"Written to {written.path}", *written.remarks, sep="\n")
    preview = written.table.iloc[:10, [0, -1]]
preview
