"""Opens a graph in ONNX Runtime, set up for a CPU that it shares with an event loop."""

from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

_CPU = ["CPUExecutionProvider"]


def open_session(graph: Path, threads: int) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = _options(threads)
    if int8_overflows():
        options.add_session_config_entry("session.x64quantprecision", "1")
    # The fused kernel takes several times as long as the two that it replaces.
    return onnxruntime.InferenceSession(
        graph, options, _CPU, disabled_optimizers=["SkipLayerNormFusion"]
    )


@cache
def int8_overflows() -> bool:
    """Whether the fast 8-bit product gives wrong sums here, as on x86 CPUs without VNNI.

    The exact one is half as fast, so it is only for the CPUs that fail this trial.
    """
    size = 64
    weight = numpy_helper.from_array(np.full((size, size), 127, np.int8), "weight")
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["x", "weight"], ["y"])],
        "trial",
        [helper.make_tensor_value_info("x", TensorProto.UINT8, [size, size])],
        [helper.make_tensor_value_info("y", TensorProto.INT32, [size, size])],
        [weight],
    )
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 20)])
    session = onnxruntime.InferenceSession(model.SerializeToString(), _options(1), _CPU)
    [sums] = session.run(None, {"x": np.full((size, size), 255, np.uint8)})
    return bool((sums != 255 * 127 * size).any())


def _options(threads: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 4  # Failures are raised, so it need not print them too.
    return options
