import pytest


@pytest.fixture
def saved(tmp_path):
    """Saves a frame, or text, and gives the file's path."""

    def save(content, name="table.csv", encoding="utf-8", **options):
        if not isinstance(content, str):
            content = content.to_csv(**{"index": False} | options)
        (tmp_path / name).write_bytes(content.encode(encoding))
        return tmp_path / name

    return save
