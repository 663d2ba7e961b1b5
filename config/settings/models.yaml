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
  retry_s: 30               # after a model could not be had, events are held this long untried

llm:
  base_url: null            # an OpenAI-compatible endpoint, as in http://127.0.0.1:8000/v1; null sends nothing
  model: null
  api_key: null             # better given as FACTSIEVE_LLM__API_KEY, or in a file
  api_key_file: null
  band: 0.8                 # how much is asked about: 0 is nothing, and 1 all but copies and exact faults
  parameters:               # added to each request; null leaves one out
    temperature: 0
  max_evidence_characters: 16000   # in one request
  timeout_s: 120            # for one request
  max_in_flight: 16
  tokens_per_minute: null   # null is no limit
  max_wait_s: 60            # for the token budget, or after a 429; an event that would wait longer is held
  cache_size: 4096          # replies that are remembered
