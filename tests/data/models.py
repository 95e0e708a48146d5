"""Writes models.json: what `transformers` makes of a generated photo, for the two models' tests.

It needs torch, transformers and timm.
"""

import json
from pathlib import Path

import torch
from transformers import DetrForObjectDetection, Sam2Model

SIDE = 512


def photo(width: int, height: int) -> torch.Tensor:
    y, x = torch.meshgrid(torch.arange(height), torch.arange(width), indexing="ij")
    is_ball = (x - 200) ** 2 + (y - 170) ** 2 < 90 * 90
    ball = torch.stack([0 * x + 230, x % 200, 0 * x + 40])
    ground = torch.stack([x // 4, 90 + y // 4, x * y % 97])
    mean = torch.tensor([0.485, 0.456, 0.406])[:, None, None]
    deviation = torch.tensor([0.229, 0.224, 0.225])[:, None, None]
    return ((torch.where(is_ball, ball, ground) / 255 - mean) / deviation)[None]


def detections() -> dict[str, torch.Tensor]:
    found = DetrForObjectDetection.from_pretrained("facebook/detr-resnet-50")(photo(448, 300))
    scores, classes = found.logits[0].softmax(-1)[:, :-1].max(-1)
    x, y, width, height = found.pred_boxes[0].T
    corners = torch.stack([x - width / 2, y + height / 2], 1)
    return {"scores": scores, "classes": classes, "corners": corners}


def segments() -> dict[str, torch.Tensor]:
    sam = Sam2Model.from_pretrained("facebook/sam2.1-hiera-tiny")
    sam.prompt_encoder.input_image_size = SIDE
    sam.prompt_encoder.image_embedding_size = (SIDE // 16, SIDE // 16)
    sam.backbone_feature_sizes = [[SIDE // n, SIDE // n] for n in (4, 8, 16)]
    sam.mask_decoder.dynamic_multimask_via_stability = False
    prompt = {
        "image_embeddings": sam.get_image_embeddings(photo(SIDE, SIDE)),
        "input_boxes": torch.tensor([[[0.2, 0.15, 0.6, 0.5]]]) * SIDE,
        "input_points": torch.tensor([[[[0.4, 0.3], [0.9, 0.8]]]]) * SIDE,
        "input_labels": torch.tensor([[[1, 0]]]),
    }
    answers = [sam(**prompt, multimask_output=several) for several in (False, True)]
    logits = torch.cat([answer.pred_masks[0, 0] for answer in answers])
    qualities = torch.cat([answer.iou_scores[0, 0] for answer in answers])
    return {"qualities": qualities, "logits": logits.flatten(1)[:, ::331]}


with torch.no_grad():
    results = detections() | segments()
lines = [
    f'"{name}": {json.dumps([round(value, 5) for value in values.flatten().tolist()])}'
    for name, values in results.items()
]
Path(__file__).with_name("models.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
