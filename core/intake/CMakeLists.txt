pairmark_layer(intake
    SOURCES Admission.cpp Columns.cpp ConcernWords.cpp DocumentItems.cpp Fingerprint.cpp ItemEdits.cpp ItemTable.cpp
            Names.cpp OpenComparisons.cpp PairTable.cpp PdfSplit.cpp Placing.cpp RubricTable.cpp Screening.cpp
            SourceFiles.cpp Sources.cpp Table.cpp VerdictImport.cpp VerdictTable.cpp
            blinding/Blinding.cpp blinding/Contacts.cpp blinding/Headings.cpp blinding/NameClues.cpp
            blinding/Mentions.cpp blinding/NameRemoval.cpp blinding/Words.cpp
            lms/Pages.cpp lms/Schemes.cpp lms/Submissions.cpp
    HEADERS core
    USES formats project)
