"""Download a SmolLM2 model and write it as a GGUF file for llama.cpp.

Usage: smollm-to-gguf.py REPOSITORY OUT.gguf

llama.cpp's own converter needs PyTorch and is not in its conda package.
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (gives numpy the bfloat16 that the weights are in)
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

repository, target = sys.argv[1:]
folder = Path(snapshot_download(repository, allow_patterns=["config.json", "tokenizer*.json", "model.safetensors"]))
config, tokenizer, chat = (
    json.loads((folder / name).read_text(encoding="utf-8"))
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
)
head_size = config["hidden_size"] // config["num_attention_heads"]

out = gguf.GGUFWriter(target, "llama")
out.add_name(repository)
out.add_block_count(config["num_hidden_layers"])
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(config["num_attention_heads"])
out.add_head_count_kv(config["num_key_value_heads"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])
out.add_rope_freq_base(config["rope_theta"])
out.add_rope_dimension_count(head_size)

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
out.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
out.add_bos_token_id(config["bos_token_id"])
out.add_eos_token_id(config["eos_token_id"])
out.add_add_bos_token(False)
out.add_chat_template(chat["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, weights in load_file(folder / "model.safetensors").items():
    if name.endswith(("q_proj.weight", "k_proj.weight")):
        # Rotary pairs are half a head apart in the checkpoint, and side by side in llama.cpp.
        halves = weights.reshape(-1, 2, head_size // 2, weights.shape[1])
        weights = halves.transpose(0, 2, 1, 3).reshape(weights.shape)
    # Half precision is slow in builds of llama.cpp that assume little of the processor.
    out.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.astype("float32"))

out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
