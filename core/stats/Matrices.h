#pragma once

#include "core/stats/Fit.h"

#include <Eigen/Core>

namespace pairmark::stats {

inline Eigen::MatrixXd toEigen(const Matrix& rows)
{
    return Eigen::MatrixXd::NullaryExpr(
        std::ssize(rows), rows.empty() ? 0 : std::ssize(rows.front()),
        [&](Eigen::Index row, Eigen::Index column) { return rows[row][column]; });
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
