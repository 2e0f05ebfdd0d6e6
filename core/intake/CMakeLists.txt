pairmark_layer(intake
    SOURCES Admission.cpp Blinding.cpp ItemTable.cpp Sources.cpp Table.cpp VerdictImport.cpp
    USES project)
