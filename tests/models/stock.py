"""The models as transformers runs them in fp32. Only the recorder and the benchmark import this."""

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

torch.set_num_threads(1)


class Stock:
    def __init__(self, name):
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.float32)

    @torch.inference_mode()
    def entail(self, pairs):
        """One batch, each pair cut to its first 512 tokens."""
        passages, claims = map(list, zip(*pairs, strict=True))
        batch = self.tokenizer(
            passages, claims, padding=True, truncation=True, max_length=512, return_tensors="pt"
        )
        return self.model(**batch).logits.softmax(-1).tolist()


class StockEmbedder:
    def __init__(self, name):
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModel.from_pretrained(name, dtype=torch.float32)

    @torch.inference_mode()
    def embed(self, texts):
        batch = self.tokenizer(texts, padding=True, return_tensors="pt")
        sums = (self.model(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1)
        return torch.nn.functional.normalize(sums).numpy()
