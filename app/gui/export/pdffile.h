#pragma once

#include <QString>

#include <functional>

class QPainter;

namespace keyglass {

// A4 pages with text that can be searched and copied. The painter's units are such that the paper has that width.
QByteArray pdfFile(const QString& title, qreal paperWidth, std::size_t pages,
                   const std::function<void(QPainter&, std::size_t)>& paintPage);

} // namespace keyglass
