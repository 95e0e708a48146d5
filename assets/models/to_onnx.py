"""Write MediaPipe's two models as ONNX, with the same 16-bit weights. README.md has the recipe."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import tflite
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

PLAIN = {
    "ADD": "Add",
    "MUL": "Mul",
    "RELU": "Relu",
    "HARD_SWISH": "HardSwish",
    "LOGISTIC": "Sigmoid",
}


class Converter:
    """LiteRT keeps a tensor's channels last, and ONNX second."""

    def __init__(self, file: Path) -> None:
        self.model = tflite.Model.GetRootAsModel(file.read_bytes(), 0)
        self.graph = self.model.Subgraphs(0)
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []
        self.stored_as: dict[int, int] = {}
        self.grids: list[int] = []

    def shape(self, tensor: int) -> list[int]:
        batch, rows, columns, channels = map(int, self.graph.Tensors(tensor).ShapeAsNumpy())
        return [batch, channels, rows, columns]

    def values(self, tensor: int) -> NDArray[Any]:
        stored = self.graph.Tensors(self.stored_as.get(tensor, tensor))
        kind = {tflite.TensorType.FLOAT16: "<f2", tflite.TensorType.INT32: "<i4"}[stored.Type()]
        data = self.model.Buffers(stored.Buffer()).DataAsNumpy().tobytes()
        return np.frombuffer(data, kind).reshape(stored.ShapeAsNumpy())

    def constant(self, values: NDArray[Any]) -> str:
        name = f"w{len(self.weights)}"
        self.weights.append(numpy_helper.from_array(np.ascontiguousarray(values), name))
        if values.dtype != np.float16:
            return name
        self.nodes.append(helper.make_node("Cast", [name], [f"{name}f"], to=TensorProto.FLOAT))
        return f"{name}f"

    def window(self, options: Any, kernel: list[int], tensor: int) -> dict[str, Any]:
        strides = [options.StrideH(), options.StrideW()]
        is_padded = options.Padding() == tflite.Padding.SAME
        lengths = self.shape(tensor)[2:]
        pads = [
            max(side - (n % step or step), 0) * is_padded
            for n, side, step in zip(lengths, kernel, strides)
        ]
        return {
            "kernel_shape": kernel,
            "strides": strides,
            "pads": [p // 2 for p in pads] + [p - p // 2 for p in pads],
        }

    def convert(self, operator: Any) -> None:
        kind = tflite.opcode2name(self.model.OperatorCodes(operator.OpcodeIndex()).BuiltinCode())
        inputs, output = [int(it) for it in operator.InputsAsNumpy()], int(operator.Outputs(0))
        options = None
        if table := operator.BuiltinOptions():
            names = {
                number: name
                for name, number in vars(tflite.BuiltinOptions).items()
                if isinstance(number, int)
            }
            options = getattr(tflite, names[operator.BuiltinOptionsType()])()
            options.Init(table.Bytes, table.Pos)
        if kind == "DEQUANTIZE":
            self.stored_as[output] = inputs[0]
        elif kind == "RESHAPE":
            # The detector ends by making lists of its grids.
            self.grids.append(inputs[0])
        else:
            self.add(*self.counterpart(kind, options, inputs, output), options, output)

    def counterpart(
        self, kind: str, options: Any, inputs: list[int], output: int
    ) -> tuple[str, list[str], dict[str, Any]]:
        first = f"t{inputs[0]}"
        if kind in PLAIN:
            return PLAIN[kind], [f"t{it}" for it in inputs], {}
        if kind in ("CONV_2D", "DEPTHWISE_CONV_2D"):
            weight = self.values(inputs[1]).transpose(
                (0, 3, 1, 2) if kind == "CONV_2D" else (3, 0, 1, 2)
            )
            window = self.window(options, list(weight.shape[2:]), inputs[0])
            group = self.shape(inputs[0])[1] // weight.shape[1]
            return (
                "Conv",
                [first, self.constant(weight), self.constant(self.values(inputs[2]))],
                window | {"group": group},
            )
        if kind == "CUSTOM":
            # Convolution2DTransposeBias, which makes four pixels of each.
            weight = self.values(inputs[1]).transpose(3, 0, 1, 2)
            window = {"kernel_shape": [2, 2], "strides": [2, 2]}
            return (
                "ConvTranspose",
                [first, self.constant(weight), self.constant(self.values(inputs[2]))],
                window,
            )
        if kind == "MAX_POOL_2D":
            return (
                "MaxPool",
                [first],
                self.window(options, [options.FilterHeight(), options.FilterWidth()], inputs[0]),
            )
        if kind == "AVERAGE_POOL_2D" and self.shape(output)[2:] == [1, 1]:
            return "GlobalAveragePool", [first], {}
        if kind == "PAD":
            pads = self.values(inputs[1])[[0, 3, 1, 2]].T.flatten().astype(np.int64)
            return "Pad", [first, self.constant(pads)], {}
        if kind == "RESIZE_BILINEAR" and options.HalfPixelCenters():
            sizes = self.constant(np.array(self.shape(output), np.int64))
            return "Resize", [first, "", "", sizes], {"mode": "linear"}
        raise ValueError(f"no counterpart of {kind}")

    def add(
        self, kind: str, inputs: list[str], attributes: dict[str, Any], options: Any, output: int
    ) -> None:
        fused = getattr(options, "FusedActivationFunction", lambda: 0)()
        self.nodes.append(
            helper.make_node(kind, inputs, [f"u{output}" if fused else f"t{output}"], **attributes)
        )
        if fused:
            activation = {tflite.ActivationFunctionType.RELU: "Relu"}[fused]
            self.nodes.append(helper.make_node(activation, [f"u{output}"], [f"t{output}"]))

    def as_onnx(self) -> onnx.ModelProto:
        for number in range(self.graph.OperatorsLength()):
            self.convert(self.graph.Operators(number))
        # The grid with most channels comes first.
        outputs = sorted(self.grids or [self.graph.Outputs(0)], key=lambda it: -self.shape(it)[1])
        ends = [
            [
                helper.make_tensor_value_info(f"t{it}", TensorProto.FLOAT, self.shape(it))
                for it in tensors
            ]
            for tensors in ([self.graph.Inputs(0)], outputs)
        ]
        graph = helper.make_graph(self.nodes, "mediapipe", ends[0], ends[1], self.weights)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=8)


if __name__ == "__main__":
    converted = Converter(Path(sys.argv[1])).as_onnx()
    onnx.checker.check_model(converted, full_check=True)
    onnx.save(converted, sys.argv[2])
