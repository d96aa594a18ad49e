import matplotlib
import pytest
from matplotlib import pyplot


@pytest.fixture(autouse=True)
def closed_figures():
    matplotlib.use("agg")
    yield
    pyplot.close("all")
