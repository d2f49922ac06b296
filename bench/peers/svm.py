"""Trains scikit-learn's one-against-rest linear SVM. Usage: svm.py SCHEME CORPUS.jsonl"""

import json
import re
import sys
from functools import cache
from itertools import pairwise

from nltk.stem import PorterStemmer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

stem = cache(PorterStemmer().stem)


def terms(paper):
    """Stems, and pairs of them within a clause. The title and the keywords count twice."""
    for field in 2 * [paper["title"], *paper["keywords"]] + [paper["abstract"]]:
        for clause in re.split(r"[,.:;]\s", field.lower()):
            words = re.findall(r"\w+", clause)
            stems = [stem(word) for word in words if word not in ENGLISH_STOP_WORDS]
            yield from stems
            yield from map(" ".join, pairwise(stems))


scheme, path = sys.argv[1:]
with open(path, encoding="utf-8") as lines:
    papers = [json.loads(line) for line in lines]
features = TfidfVectorizer(analyzer=terms, sublinear_tf=True, min_df=2).fit_transform(papers)
labels = MultiLabelBinarizer().fit_transform([c["id"] for c in paper[scheme]] for paper in papers)
OneVsRestClassifier(LinearSVC(C=0.5)).fit(features, labels)
