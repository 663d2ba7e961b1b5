models:
  entailment:
    name: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7   # on Hugging Face
    revision: null          # a commit, tag or branch; null is main as it was when first fetched
    folder: null            # in place of `name`: config.json, tokenizer.json, model.safetensors
    onnx: null              # your own graph, in place of model.safetensors
    max_tokens: 512         # of one pass; a longer passage is read in overlapping windows
  embedding:
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: null
    folder: null
    onnx: null
    max_tokens: 128         # of one pass; a longer text is the mean of its windows
  adapter: null             # one that you trained for the entailment model; null is the packaged one
  precision: int8           # or fp32, which is the publisher's model exactly, and slower
  threads: 1                # cores that one pass may use
  cache: null               # where built models are kept; null is factsieve/ under HF_HOME
  download: true            # false never goes to Hugging Face
  retry_s: 300              # after a model could not be had, events are held this long untried
