"""Evidence as retrievers give it: plain strings, and LangChain's and LlamaIndex's documents."""

from typing import Any

from pydantic import BaseModel

_NAMES = {"source", "title", "url"}


def as_chunks(evidence: Any) -> Any:
    """Each item as `{chunk_id, text, score}`. One without an id has its number, from 1.

    What has no known shape is left as it is, for validation to refuse.
    """
    if evidence is None:
        return []
    items = [evidence] if isinstance(evidence, str) else evidence
    if not isinstance(items, list | tuple):
        return evidence
    return [_as_chunk(item, str(number)) for number, item in enumerate(items, 1)]


def _as_chunk(item: Any, number: str) -> Any:
    if isinstance(item, str):
        return {"chunk_id": number, "text": item}
    if isinstance(item, list | tuple) and len(item) == 2 and isinstance(item[1], int | float):
        item = {"node": item[0], "score": item[1]}  # LangChain's search with scores
    fields = _fields(item)
    if not fields or "chunk_id" in fields:
        return item
    document = _fields(fields.get("node") or fields.get("kwargs")) or fields
    text = document.get("page_content", document.get("text"))
    if text is None:
        text = _fields(document.get("text_resource")).get("text")
    if text is None:
        return item
    metadata = _fields(document.get("metadata") or document.get("extra_info"))
    ids = (metadata.get("chunk_id"), document.get("id"), document.get("id_"))
    id = next((id for id in ids if type(id) in (str, int) and id != ""), number)
    # An answer may cite a chunk by its file's name, its title or its address.
    names = {name: value for name, value in document.items() if name in _NAMES}
    names |= {"metadata": metadata} if metadata else {}
    return {"chunk_id": id, "text": text, "score": fields.get("score"), **names}


def _fields(value: Any) -> dict[str, Any]:
    return dict(value) if isinstance(value, dict | BaseModel) else {}
