pairmark_layer(stats
    SOURCES Anchoring.cpp Attribution.cpp Clusters.cpp Contrasts.cpp Drift.cpp Evidence.cpp GreedySelection.cpp
            Order.cpp Parallel.cpp Ranking.cpp Regression.cpp
            fitting/Biases.cpp fitting/CalibratedEstimator.cpp fitting/Consistency.cpp
            fitting/Diagnosis.cpp fitting/FeatureGraph.cpp fitting/Likeness.cpp fitting/Pooling.cpp
            fitting/RankingFactors.cpp fitting/SharedLuck.cpp fitting/Spreads.cpp
            paper/GraphVariances.cpp paper/Lbfgs.cpp paper/PaperEstimator.cpp paper/PaperObjective.cpp
            plans/Lineups.cpp plans/PairPlan.cpp
    PRIVATE Eigen3::Eigen Threads::Threads)
