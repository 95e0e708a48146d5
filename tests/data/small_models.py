"""Writes small_models.json: what LiteRT makes of portrait.png with MediaPipe's own two files.

It needs ai-edge-litert and pillow, and takes the folder that has those files.
"""

import json
import sys
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from PIL import Image

HERE = Path(__file__).parent


def run(name, samples):
    model = Interpreter(str(Path(sys.argv[1]) / name))
    model.allocate_tensors()
    model.set_tensor(model.get_input_details()[0]["index"], samples[None].astype("f"))
    model.invoke()
    return [model.get_tensor(output["index"])[0] for output in model.get_output_details()]


portrait = np.asarray(Image.open(HERE / "portrait.png").convert("RGB"))
places, logits = run("face_detection_full_range.tflite", portrait[:192, 32:224] / 127.5 - 1)
[person] = run("selfie_segmentation.tflite", portrait / 255)
answers = {
    "places": places.T.flatten()[::331],
    "logits": logits.flatten()[::19],
    "person": person.flatten()[::331],
}
rounded = {name: [round(float(it), 4) for it in values] for name, values in answers.items()}
(HERE / "small_models.json").write_text(json.dumps(rounded) + "\n")
