import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=500)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("YIFANG_DATA"):
        pytest.skip("set YIFANG_DATA to run tests on real data")
    return Path(os.environ["YIFANG_DATA"])


@pytest.fixture
def project(tmp_path):
    from core.project.project import Project

    return Project(tmp_path / "项目 one", create=True)


@pytest.fixture(scope="session")
def trained_sample(tmp_path_factory):
    """The sample project with the phrase engine in both directions. Copy its folder before changing it."""
    from core.progress import Progress
    from core.project.choice import ModelChoice
    from core.text.language import Language
    from core.workbench.corpus.sample import create_sample
    from core.workbench.settings import TrainingSettings
    from core.workbench.training.pipeline import train

    sample = create_sample(tmp_path_factory.mktemp("trained") / "样例 sample", Progress())
    for to in Language:
        train(sample, ModelChoice(to), TrainingSettings(), Progress())
    sample.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return sample
