"""The models as transformers runs them in fp32. Only the recorder and the benchmark use this."""

import json
import sys
import time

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


def serve(name):
    """For each line of pairs on standard input, prints their probabilities and the CPU seconds."""
    stock = Stock(name)
    for line in sys.stdin:
        began = time.process_time()
        probabilities = stock.entail(json.loads(line))
        print(json.dumps([probabilities, time.process_time() - began]), flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
