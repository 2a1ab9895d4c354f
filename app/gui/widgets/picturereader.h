#pragma once

// Gives assistive technology a picture's shapes: each one with text, a tip or an action is a child of the view.
namespace keyglass {

class SceneView;
struct Shape;

bool isClickable(const Shape& shape);
// For all scene views. Calling it again does nothing.
void exposePictures();
// The shape must be one of the view's scene.
void reportFocus(SceneView& view, const Shape& shape);

} // namespace keyglass
