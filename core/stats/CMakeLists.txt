pairmark_layer(stats
    SOURCES Anchoring.cpp Attribution.cpp Clusters.cpp Drift.cpp GreedySelection.cpp
            InformativePairs.cpp PairPlan.cpp Parallel.cpp Ranking.cpp Regression.cpp
            fitting/Biases.cpp fitting/CalibratedEstimator.cpp fitting/Consistency.cpp
            fitting/Diagnosis.cpp fitting/FeatureGraph.cpp fitting/GraphVariances.cpp
            fitting/Lbfgs.cpp fitting/PaperEstimator.cpp fitting/PaperObjective.cpp
            fitting/Pooling.cpp fitting/Spreads.cpp
    PRIVATE Eigen3::Eigen Threads::Threads)
