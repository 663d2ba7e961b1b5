"""Evidence as retrievers give it, and as langchain-core and llama-index-core write them."""

import pytest
from pydantic import BaseModel, ValidationError

from factsieve import load_settings
from factsieve.intake import read_record
from factsieve_schemas import AnswerEvent


class Document(BaseModel):
    id: str | None = None
    metadata: dict = {}
    page_content: str


NODE = {"id_": "n-7", "extra_info": {}, "text": "Said.", "class_name": "TextNode"}


@pytest.mark.parametrize(
    ("item", "id", "score"),
    [
        ("Said.", "2", None),
        ({"text": "Said."}, "2", None),
        ({"id": 9, "text": "Said.", "score": 0.5}, "9", 0.5),
        (Document(page_content="Said."), "2", None),
        (Document(page_content="Said.", id="d-1"), "d-1", None),
        (Document(page_content="Said.", id="d-1", metadata={"chunk_id": "own"}), "own", None),
        ((Document(page_content="Said."), 0.3), "2", 0.3),
        (
            {"lc": 1, "id": ["langchain", "Document"], "kwargs": {"page_content": "Said."}},
            "2",
            None,
        ),
        (NODE, "n-7", None),
        ({"node": NODE, "score": 0.3, "class_name": "NodeWithScore"}, "n-7", 0.3),
        ({"node": {"id_": "n-7", "text_resource": {"text": "Said."}}, "score": None}, "n-7", None),
    ],
)
def test_each_shape_is_a_chunk_as_an_object_and_as_json(item, id, score):
    event = {"id": "a", "kind": "answer", "evidence": ["First.", item]}
    for read in (AnswerEvent(**event), read_record(event, load_settings().limits).event):
        chunks = [(chunk.chunk_id, chunk.text, chunk.score) for chunk in read.evidence]
        assert chunks == [("1", "First.", None), (id, "Said.", score)]


def test_a_documents_source_is_kept_for_citations_to_name():
    document = Document(page_content="Said.", metadata={"source": "manual.pdf"})
    assert AnswerEvent(id="a", evidence=[document]).evidence[0].metadata == document.metadata


@pytest.mark.parametrize("evidence", [[{"body": "Said."}], [7], {"text": "Said."}])
def test_an_unknown_shape_is_refused_and_not_read_as_empty(evidence):
    with pytest.raises(ValidationError):
        AnswerEvent(id="a", evidence=evidence)
