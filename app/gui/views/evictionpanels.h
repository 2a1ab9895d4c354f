#pragma once

#include "app/gui/views/shot.h"
#include "engine/timeline/survey.h"

// The parts of the Eviction view around its grid of candidates.
namespace keyglass {

constexpr qreal policyMatrixHeight = 96;

// The sample that the current choice of victim rests on, if the step is part of one.
const step::EvictionSample* currentSample(const Shot& shot);
// The id of a key's cell in the grid.
QString candidateId(KeyId id);

void drawPolicyMatrix(Canvas& canvas, const QRectF& area, const Simulation& sim);
void drawScores(Canvas& canvas, const QRectF& area, const Shot& shot);
void drawPool(Canvas& canvas, const QRectF& area, const Shot& shot);
// For too many keys to draw one by one. The legend goes below the area.
void drawSurvivors(Canvas& canvas, const QRectF& area, const Shot& shot, const Survivors& survivors);
// The list that an exact LRU would keep, and its price.
void drawExactLru(Canvas& canvas, const QRectF& area, const Shot& shot);

} // namespace keyglass
