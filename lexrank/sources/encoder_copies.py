"""Knowing a Hub encoder again when its files have been copied to another machine."""

from pathlib import Path

from lexrank.files.cache import remembered_checksum

_WEIGHTS_FILES = ("onnx/model.onnx", "model.onnx", "model.safetensors", "model-*.safetensors")

# Models saved by 0.1.0 name a revision only. These are the checksums of those revisions' weights.
WEIGHTS_OF_REVISION = {
    # xlm-roberta-base
    "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089": (
        "6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb"
    ),
    # SmolLM2-135M-Instruct
    "12fd25f77366fa6b3b4b768ec3050bf629380bac": (
        "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"
    ),
    # all-MiniLM-L6-v2
    "751bff37182d3f1213fa05d7196b954e230abad9": (
        "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"
    ),
    # distilbert-base-uncased-finetuned-sst-2-english
    "714eb0fa89d2f80546fda750413ed43d93601a13": (
        "7c3919835e442510166d267fe7cbe847e0c51cd26d9ba07b89a57b952b49b8aa"
    ),
    # flan-t5-base
    "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2": (
        "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8"
    ),
    # paraphrase-multilingual-MiniLM-L12-v2
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42": (
        "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"
    ),
    # sentence-t5-base
    "fc5d4628481afbbaaacd7af6bb07cf9d3865f781": (
        "bb38b5739d7360837bd928e9483f975594cb849ccc22c03e089daf3f336e3adc"
    ),
}


def weights_checksums(folder: Path) -> list[str]:
    """The SHA-256 of each form of the weights that the folder holds."""
    forms = (sorted(filter(Path.is_file, folder.glob(pattern))) for pattern in _WEIGHTS_FILES)
    return [remembered_checksum(files) for files in forms if files]
