#pragma once

#include "core/stats/Fit.h"

#include <Eigen/Core>

namespace pairmark::stats {

inline Eigen::MatrixXd toEigen(const Matrix& square)
{
    const auto size = Eigen::Index(square.size());
    return Eigen::MatrixXd::NullaryExpr(
        size, size, [&](Eigen::Index row, Eigen::Index column) { return square[row][column]; });
}

inline Matrix fromEigen(const Eigen::MatrixXd& matrix)
{
    Matrix rows;
    for (const auto& row : matrix.rowwise()) {
        rows.emplace_back(row.begin(), row.end());
    }
    return rows;
}

} // namespace pairmark::stats
