<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>“%1” is not the identifier of an item, nor the name of just one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni l’identifiant d’un texte, ni un nom qui n’en désigne qu’un.</translation>
    </message>
    <message>
        <source>Cannot open %1; check that you may read it and write to its folder.</source>
        <translation>Impossible d’ouvrir %1&#xa0;; vérifiez que vous pouvez le lire et écrire dans son dossier.</translation>
    </message>
    <message>
        <source>There is no criterion “%1”; there are %2.</source>
        <translation>Il n’y a pas de critère «&#xa0;%1&#xa0;»&#xa0;; il y a %2.</translation>
    </message>
    <message>
        <source>A must-have needs a name of at most %1 characters, and a description of at most %L2.</source>
        <translation>Un prérequis doit avoir un nom d’au plus %1 caractères et une description d’au plus %L2.</translation>
    </message>
    <message>
        <source>There already is a feature called “%1”.</source>
        <translation>Il existe déjà un critère nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 must-haves.</source>
        <translation>Cela dépasse la limite de %1 prérequis.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidat</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Judge&apos;s score</source>
        <translation>Score du juge</translation>
    </message>
    <message>
        <source>To talk over</source>
        <translation>À discuter</translation>
    </message>
</context>
<context>
    <name>pairmark::Tr</name>
    <message>
        <source>%1 needs a whole number, not “%2”</source>
        <translation>%1 attend un nombre entier, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 needs a number such as 0.5, not “%2”</source>
        <translation>%1 attend un nombre tel que 0.5, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The project file, such as class.pairmark</source>
        <translation>Le fichier du projet, par exemple classe.pairmark</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 doit prendre l’une des valeurs %2</translation>
    </message>
    <message>
        <source>The usual path:
  pairmark-cli import class.pairmark essays/
  pairmark-cli run class.pairmark --task &quot;...&quot; --endpoint URL --model NAME
  pairmark-cli export class.pairmark scores -o scores.csv

Each command has its own --help.</source>
        <translation>Le parcours habituel&#xa0;:
  pairmark-cli import classe.pairmark copies/
  pairmark-cli run classe.pairmark --task &quot;...&quot; --endpoint URL --model NOM
  pairmark-cli export classe.pairmark scores -o scores.csv

Chaque commande a son propre --help.</translation>
    </message>
    <message>
        <source>Finds the rubric that tells a pile of texts apart, and scores each text with error bars.</source>
        <translation>Trouve la grille qui départage un ensemble de textes et donne à chacun un score avec sa marge d’erreur.</translation>
    </message>
    <message>
        <source>%1; see --help.</source>
        <translation>%1&#xa0;; voir --help.</translation>
    </message>
    <message>
        <source>Pairmark failed unexpectedly: %1.</source>
        <translation>Erreur inattendue de Pairmark&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Have the judge compare random pairs of items</source>
        <translation>Faire comparer au juge des paires de textes tirées au hasard</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) answered.</source>
        <translation>
            <numerusform>%Ln comparaison effectuée.</numerusform>
            <numerusform>%Ln comparaisons effectuées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>Found %1.</source>
        <translation>Critères trouvés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Score 200 invented cover letters with a simulated judge</source>
        <translation>Évaluer 200 lettres de motivation fictives avec un juge simulé</translation>
    </message>
    <message>
        <source>Where to write sample.pairmark, rubric.csv and scores.csv</source>
        <translation>Où écrire sample.pairmark, rubric.csv et scores.csv</translation>
    </message>
    <message>
        <source>This needs no key and no network.</source>
        <translation>Fonctionne sans clé ni réseau.</translation>
    </message>
    <message>
        <source>Wrote sample.pairmark, rubric.csv and scores.csv to %1.</source>
        <translation>sample.pairmark, rubric.csv et scores.csv ont été écrits dans %1.</translation>
    </message>
    <message>
        <source>Get the recommended model for --provider local</source>
        <translation>Obtenir le modèle recommandé pour --provider local</translation>
    </message>
    <message>
        <source>Go ahead; without this, it only says what it would download</source>
        <translation>Confirmer&#xa0;; sinon, la commande indique seulement ce qu’elle téléchargerait</translation>
    </message>
    <message>
        <source>It prints the file&apos;s path, which is what --model takes.</source>
        <translation>La commande affiche le chemin du fichier, à passer à --model.</translation>
    </message>
    <message>
        <source>%1 Add --yes to download it.</source>
        <translation>%1 Ajoutez --yes pour le télécharger.</translation>
    </message>
    <message>
        <source>Write a table as CSV or for Excel</source>
        <translation>Écrire un tableau en CSV ou pour Excel</translation>
    </message>
    <message>
        <source>Scores with a row for each item and feature, and 95% limits</source>
        <translation>Les scores, avec une ligne par texte et par critère, et les limites à 95&#xa0;%</translation>
    </message>
    <message>
        <source>An earlier frozen scale (default: the latest)</source>
        <translation>Une échelle figée antérieure (par défaut&#xa0;: la dernière)</translation>
    </message>
    <message>
        <source>The live fit, even if there is a frozen scale</source>
        <translation>L’ajustement actuel, même s’il existe une échelle figée</translation>
    </message>
    <message>
        <source>Write here, as a workbook if it ends in .xlsx</source>
        <translation>Écrire ici, sous forme de classeur si le nom finit par .xlsx</translation>
    </message>
    <message>
        <source>Only the scores table has a long form.</source>
        <translation>Seul le tableau scores existe au format long.</translation>
    </message>
    <message>
        <source>Done. Scores follow once the items have been compared.</source>
        <translation>Terminé. Les scores suivront une fois les textes comparés.</translation>
    </message>
    <message>
        <source>A sentence from which a person could score it</source>
        <translation>Une phrase qui permettrait à une personne de l’évaluer</translation>
    </message>
    <message>
        <source>What a weak text looks like</source>
        <translation>À quoi ressemble un texte faible</translation>
    </message>
    <message>
        <source>What a strong text looks like</source>
        <translation>À quoi ressemble un texte fort</translation>
    </message>
    <message>
        <source>The features&apos; names</source>
        <translation>Les noms des critères</translation>
    </message>
    <message>
        <source>Take features out of the rubric</source>
        <translation>Retirer des critères de la grille</translation>
    </message>
    <message>
        <source>Keep features whatever their reliability</source>
        <translation>Conserver des critères quelle que soit leur fiabilité</translation>
    </message>
    <message>
        <source>Let reliability decide again</source>
        <translation>Laisser de nouveau la fiabilité décider</translation>
    </message>
    <message>
        <source>Make the overall score a weighted mean of the rubric</source>
        <translation>Faire du score global une moyenne pondérée de la grille</translation>
    </message>
    <message>
        <source>Theirs; the others have 1 (default 1)</source>
        <translation>Leur poids&#xa0;; celui des autres est de 1 (par défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>Go back to the judge&apos;s own overall verdicts</source>
        <translation>Revenir aux verdicts globaux du juge</translation>
    </message>
    <message>
        <source>Change a feature&apos;s name or description</source>
        <translation>Modifier le nom ou la description d’un critère</translation>
    </message>
    <message>
        <source>Its name now</source>
        <translation>Son nom actuel</translation>
    </message>
    <message>
        <source>Its new name, or the same</source>
        <translation>Son nouveau nom, ou le même</translation>
    </message>
    <message>
        <source>Add a feature of your own, which the next run scores</source>
        <translation>Ajouter votre propre critère, évalué à la prochaine exécution</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Add the features of a rubric table</source>
        <translation>Ajouter les critères d’une grille sous forme de tableau</translation>
    </message>
    <message>
        <source>With a column “feature” or “criterion”, and any of description, low, high and weight</source>
        <translation>Avec une colonne «&#xa0;feature&#xa0;» ou «&#xa0;criterion&#xa0;» et, au choix, description, low, high et weight</translation>
    </message>
    <message>
        <source>Such as windows-1252 (default UTF-8)</source>
        <translation>Par exemple windows-1252 (par défaut&#xa0;: UTF-8)</translation>
    </message>
    <message>
        <source>Count several features as one</source>
        <translation>Compter plusieurs critères comme un seul</translation>
    </message>
    <message>
        <source>Two or more; the first gives its name to all</source>
        <translation>Deux ou plus&#xa0;; le premier donne son nom à l’ensemble</translation>
    </message>
    <message>
        <source>Free what was merged into a feature</source>
        <translation>Séparer ce qui a été fusionné dans un critère</translation>
    </message>
    <message>
        <source>The feature that others were merged into</source>
        <translation>Le critère dans lequel d’autres ont été fusionnés</translation>
    </message>
    <message>
        <source>Make a new feature of some of a feature&apos;s citations</source>
        <translation>Créer un critère à partir de certaines mentions d’un autre</translation>
    </message>
    <message>
        <source>The feature to split</source>
        <translation>Le critère à scinder</translation>
    </message>
    <message>
        <source>The new feature&apos;s name</source>
        <translation>Le nom du nouveau critère</translation>
    </message>
    <message>
        <source>The citations&apos; names, as `show` lists them</source>
        <translation>Les noms des mentions, tels que `show` les affiche</translation>
    </message>
    <message>
        <source>Move citations to another feature</source>
        <translation>Déplacer des mentions vers un autre critère</translation>
    </message>
    <message>
        <source>The feature to leave (default: all)</source>
        <translation>Le critère de départ (par défaut&#xa0;: tous)</translation>
    </message>
    <message>
        <source>The feature to join (default: none)</source>
        <translation>Le critère d’arrivée (par défaut&#xa0;: aucun)</translation>
    </message>
    <message>
        <source>More of the wording is less of that feature</source>
        <translation>La formulation va en sens inverse de ce critère</translation>
    </message>
    <message>
        <source>Try another reliability threshold, and change nothing</source>
        <translation>Essayer un autre seuil de fiabilité, sans rien modifier</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>De 0 à 1</translation>
    </message>
    <message>
        <source>Show the rubric, or change it</source>
        <translation>Afficher ou modifier la grille</translation>
    </message>
    <message>
        <source>A change costs nothing, and the scores follow at once.</source>
        <translation>Une modification ne coûte rien, et les scores suivent aussitôt.</translation>
    </message>
    <message>
        <source>Describe a feature, with its citations</source>
        <translation>Décrire un critère, avec ses mentions</translation>
    </message>
    <message>
        <source>Print an item&apos;s feedback, in the form in which it is edited</source>
        <translation>Afficher les commentaires d’un texte, sous leur forme modifiable</translation>
    </message>
    <message>
        <source>An item&apos;s identifier or name</source>
        <translation>L’identifiant ou le nom d’un texte</translation>
    </message>
    <message>
        <source>Replace it with your own words</source>
        <translation>Les remplacer par vos propres mots</translation>
    </message>
    <message>
        <source>Text in which # starts a heading and &gt; a quotation; empty to have it drafted again</source>
        <translation>Texte où # introduit un titre et &gt; une citation&#xa0;; vide pour une nouvelle rédaction</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8.</source>
        <translation>%1 n’est pas du texte brut en UTF-8.</translation>
    </message>
    <message>
        <source>Saved the feedback for %1.</source>
        <translation>Commentaires enregistrés pour %1.</translation>
    </message>
    <message>
        <source>Make a feedback sheet for each writer</source>
        <translation>Créer une fiche de commentaires pour chaque auteur</translation>
    </message>
    <message>
        <source>It is made if it is missing</source>
        <translation>Il est créé s’il n’existe pas</translation>
    </message>
    <message>
        <source>Just these (default: all that have a score or a mark)</source>
        <translation>Seulement ceux-ci (par défaut&#xa0;: tous ceux qui ont un score ou une note)</translation>
    </message>
    <message>
        <source>Just this one (default: both)</source>
        <translation>Seulement ce format (par défaut&#xa0;: les deux)</translation>
    </message>
    <message>
        <source>Choose %1 or %2, not “%3”.</source>
        <translation>Choisissez %1 ou %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Score the items, and drop unreliable features</source>
        <translation>Calculer les scores et écarter les critères peu fiables</translation>
    </message>
    <message>
        <source>This asks nothing of the judge. Options are remembered in the project.</source>
        <translation>Rien n’est demandé au juge. Les options sont mémorisées dans le projet.</translation>
    </message>
    <message>
        <source>Fix the scores as a scale, on which late items can be scored</source>
        <translation>Figer les scores en une échelle, sur laquelle évaluer les textes tardifs</translation>
    </message>
    <message>
        <source>What to call it; needed from the second version on</source>
        <translation>Le nom à lui donner&#xa0;; obligatoire dès la deuxième version</translation>
    </message>
    <message>
        <source>From now on, exports show this scale, whatever else changes. The task and the judge
are needed only if the verdicts were imported and late items are to be scored.</source>
        <translation>Les exports montreront désormais cette échelle, quoi qu’il change par ailleurs. La consigne et le juge
ne sont requis que si les verdicts ont été importés et qu’il faut évaluer des textes tardifs.</translation>
    </message>
    <message>
        <source>Fill the marks into a learning platform&apos;s gradebook</source>
        <translation>Reporter les notes dans le carnet de notes d’une plateforme pédagogique</translation>
    </message>
    <message>
        <source>As Canvas, Moodle, Blackboard or Brightspace exported it</source>
        <translation>Tel que Canvas, Moodle, Blackboard ou Brightspace l’a exporté</translation>
    </message>
    <message>
        <source>The assignment, if there are several</source>
        <translation>Le devoir, s’il y en a plusieurs</translation>
    </message>
    <message>
        <source>Replace the grades that are already there</source>
        <translation>Remplacer les notes déjà présentes</translation>
    </message>
    <message>
        <source>Where to save it (default: only show the changes)</source>
        <translation>Où l’enregistrer (par défaut&#xa0;: afficher seulement les modifications)</translation>
    </message>
    <message>
        <source>Nothing was saved; add -o FILE to save it.</source>
        <translation>Rien n’a été enregistré&#xa0;; ajoutez -o FICHIER pour enregistrer.</translation>
    </message>
    <message>
        <source>Sort the criteria that the judge cited into features</source>
        <translation>Regrouper en critères les mentions du juge</translation>
    </message>
    <message>
        <source>Citations: %L1. Features: %L2.</source>
        <translation>Mentions&#xa0;: %L1. Critères&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrée standard</translation>
    </message>
    <message>
        <source>Folders, - for standard input, or files: %1</source>
        <translation>Des dossiers, - pour l’entrée standard, ou des fichiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>The table&apos;s column of ids (default: found if clear)</source>
        <translation>La colonne des identifiants (par défaut&#xa0;: détectée si possible)</translation>
    </message>
    <message>
        <source>The table&apos;s column of writers&apos; names (default: found if clear)</source>
        <translation>La colonne des noms d’auteurs (par défaut&#xa0;: détectée si possible)</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet (default: found if clear)</source>
        <translation>La feuille du classeur (par défaut&#xa0;: détectée si possible)</translation>
    </message>
    <message>
        <source>Cut a PDF into items: bookmarks, &quot;every 2&quot; or ranges such as 1-2,3,4-6</source>
        <translation>Découper un PDF en textes&#xa0;: bookmarks, &quot;every 2&quot; ou des plages comme 1-2,3,4-6</translation>
    </message>
    <message>
        <source>Let the judge see names and contact details</source>
        <translation>Laisser le juge voir les noms et les coordonnées</translation>
    </message>
    <message>
        <source>Let these texts replace others that have the same ids</source>
        <translation>Laisser ces textes remplacer ceux qui ont les mêmes identifiants</translation>
    </message>
    <message>
        <source>Add texts to a project, creating it if needed</source>
        <translation>Ajouter des textes à un projet, créé au besoin</translation>
    </message>
    <message>
        <source>Importing the same files again adds nothing; a file that has changed updates its items.
Then `pairmark-cli items PROJECT` lists those that a person should check.</source>
        <translation>Réimporter les mêmes fichiers n’ajoute rien&#xa0;; un fichier modifié met à jour ses textes.
Ensuite, `pairmark-cli items PROJECT` liste ceux qu’une personne devrait vérifier.</translation>
    </message>
    <message>
        <source>Add pairs of a preferred and a rejected text</source>
        <translation>Ajouter des paires formées d’un texte préféré et d’un texte rejeté</translation>
    </message>
    <message>
        <source>A table with a pair in each row</source>
        <translation>Un tableau avec une paire par ligne</translation>
    </message>
    <message>
        <source>Default: found by its name</source>
        <translation>Par défaut&#xa0;: détectée d’après son nom</translation>
    </message>
    <message>
        <source>What both texts respond to</source>
        <translation>Ce à quoi répondent les deux textes</translation>
    </message>
    <message>
        <source>Let a new text replace one that has the same id</source>
        <translation>Laisser un nouveau texte remplacer celui qui a le même identifiant</translation>
    </message>
    <message>
        <source>Add comparisons that were made elsewhere</source>
        <translation>Ajouter des comparaisons faites ailleurs</translation>
    </message>
    <message>
        <source>List the best, and who is too close to call</source>
        <translation>Lister les meilleurs, et les cas trop serrés pour trancher</translation>
    </message>
    <message>
        <source>Rates and impact ratios by these metadata columns: &quot;sex,ethnicity&quot;</source>
        <translation>Taux et ratios d’impact selon ces colonnes de métadonnées&#xa0;: &quot;sex,ethnicity&quot;</translation>
    </message>
    <message>
        <source>Show what sways the judge, and set judges side by side</source>
        <translation>Montrer ce qui influence le juge, et comparer les juges entre eux</translation>
    </message>
    <message>
        <source>First ask this model, at the same endpoint, about the same pairs</source>
        <translation>Interroger d’abord ce modèle, au même point d’accès, sur les mêmes paires</translation>
    </message>
    <message>
        <source>How many of them, in all (default %1)</source>
        <translation>Combien de paires, en tout (par défaut&#xa0;: %1)</translation>
    </message>
    <message>
        <source>See how well the features foretell an outcome</source>
        <translation>Voir dans quelle mesure les critères prédisent un résultat</translation>
    </message>
    <message>
        <source>A metadata column of numbers, or of yes and no (default: the imported pairs)</source>
        <translation>Une colonne de métadonnées&#xa0;: nombres, ou oui et non (par défaut&#xa0;: les paires importées)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s), of which %L1 to check.</source>
        <translation>
            <numerusform>%Ln texte, dont %L1 à vérifier.</numerusform>
            <numerusform>%Ln textes, dont %L1 à vérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a text as the judge sees it</source>
        <translation>Afficher un texte tel que le juge le voit</translation>
    </message>
    <message>
        <source>As it was imported, with names</source>
        <translation>Tel qu’il a été importé, avec les noms</translation>
    </message>
    <message>
        <source>Keep items from being judged</source>
        <translation>Exclure des textes du jugement</translation>
    </message>
    <message>
        <source>Have them judged after all</source>
        <translation>Les faire juger malgré tout</translation>
    </message>
    <message>
        <source>The items&apos; identifiers or names</source>
        <translation>Les identifiants ou les noms des textes</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln item(s).</source>
        <translation>
            <numerusform>%Ln texte exclu.</numerusform>
            <numerusform>%Ln textes exclus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln item(s).</source>
        <translation>
            <numerusform>%Ln texte inclus.</numerusform>
            <numerusform>%Ln textes inclus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say who wrote an item, and keep that from the judge</source>
        <translation>Indiquer l’auteur d’un texte, et le cacher au juge</translation>
    </message>
    <message>
        <source>The writer&apos;s name</source>
        <translation>Le nom de l’auteur</translation>
    </message>
    <message>
        <source>“%1” is by %2.</source>
        <translation>«&#xa0;%1&#xa0;» a pour auteur %2.</translation>
    </message>
    <message>
        <source>A table with the items&apos; ids</source>
        <translation>Un tableau contenant les identifiants des textes</translation>
    </message>
    <message>
        <source>Default: the one that holds them</source>
        <translation>Par défaut&#xa0;: celle qui les contient</translation>
    </message>
    <message>
        <source>Remove all that the file holds about a person</source>
        <translation>Supprimer tout ce que le fichier contient sur une personne</translation>
    </message>
    <message>
        <source>It cannot be undone, so this is needed</source>
        <translation>Obligatoire, car l’opération est irréversible</translation>
    </message>
    <message>
        <source>Erasing cannot be undone; add --yes to go ahead.</source>
        <translation>L’effacement est irréversible&#xa0;; ajoutez --yes pour confirmer.</translation>
    </message>
    <message>
        <source>Review what was imported</source>
        <translation>Vérifier ce qui a été importé</translation>
    </message>
    <message>
        <source>By itself, it lists the items that a person should check, and why.</source>
        <translation>Seule, la commande liste les textes qu’une personne devrait vérifier, et pourquoi.</translation>
    </message>
    <message>
        <source>A project whose judge to use, if any</source>
        <translation>Un projet dont utiliser le juge, le cas échéant</translation>
    </message>
    <message>
        <source>List the models that a provider offers</source>
        <translation>Lister les modèles proposés par un fournisseur</translation>
    </message>
    <message>
        <source>Send one tiny, real comparison to see whether a judge works</source>
        <translation>Envoyer une toute petite comparaison réelle pour voir si un juge fonctionne</translation>
    </message>
    <message>
        <source>Best to mark yourself, from weak to strong: %1</source>
        <translation>À noter vous-même de préférence, du plus faible au plus fort&#xa0;: %1</translation>
    </message>
    <message>
        <source>Follow the marks that you gave (the default)</source>
        <translation>Suivre les notes que vous avez données (par défaut)</translation>
    </message>
    <message>
        <source>Follow grade boundaries</source>
        <translation>Suivre des bornes de notation</translation>
    </message>
    <message>
        <source>Each mark&apos;s lowest score, or weakest item: &quot;A=575, B=500, C=@essay-7&quot;</source>
        <translation>Le score minimal ou le texte le plus faible de chaque note&#xa0;: &quot;A=575, B=500, C=@copie-7&quot;</translation>
    </message>
    <message>
        <source>Follow a target distribution</source>
        <translation>Suivre une répartition cible</translation>
    </message>
    <message>
        <source>Each mark&apos;s share: &quot;A=20%, B=50%, C=30%&quot;</source>
        <translation>La part de chaque note&#xa0;: &quot;A=20%, B=50%, C=30%&quot;</translation>
    </message>
    <message>
        <source>Set the range of marks, and any letters</source>
        <translation>Définir la plage des notes et les lettres éventuelles</translation>
    </message>
    <message>
        <source>The highest mark (at first 100)</source>
        <translation>La note maximale (100 au départ)</translation>
    </message>
    <message>
        <source>The lowest (at first 0)</source>
        <translation>La note minimale (0 au départ)</translation>
    </message>
    <message>
        <source>What marks are rounded to (at first 1)</source>
        <translation>Le pas d’arrondi des notes (1 au départ)</translation>
    </message>
    <message>
        <source>Where each starts: &quot;A=90%, B=80%, C=70%, F=0&quot;</source>
        <translation>Où commence chacune&#xa0;: &quot;A=90%, B=80%, C=70%, F=0&quot;</translation>
    </message>
    <message>
        <source>Mark items yourself, as examples for the rest</source>
        <translation>Noter vous-même des textes, qui serviront d’exemples</translation>
    </message>
    <message>
        <source>Points, a percentage or a letter; nothing after = takes a mark back</source>
        <translation>Des points, un pourcentage ou une lettre&#xa0;; rien après = retire la note</translation>
    </message>
    <message>
        <source>Take an override back</source>
        <translation>Retirer une correction manuelle</translation>
    </message>
    <message>
        <source>Change one mark, and no other</source>
        <translation>Modifier une note, et aucune autre</translation>
    </message>
    <message>
        <source>Points, a percentage or a letter</source>
        <translation>Des points, un pourcentage ou une lettre</translation>
    </message>
    <message>
        <source>Why; it is needed, and goes into the log</source>
        <translation>Le motif&#xa0;; il est obligatoire et inscrit au journal</translation>
    </message>
    <message>
        <source>Turn the scores into marks</source>
        <translation>Convertir les scores en notes</translation>
    </message>
    <message>
        <source>By itself, it lists the marks, and suggests items to mark yourself.</source>
        <translation>Seule, la commande liste les notes et suggère des textes à noter vous-même.</translation>
    </message>
    <message>
        <source>Show the price table, or change it</source>
        <translation>Afficher ou modifier le tableau des prix</translation>
    </message>
    <message>
        <source>Prices are US dollars per million tokens, and hold for all your projects.</source>
        <translation>Les prix sont en dollars américains par million de jetons et valent pour tous vos projets.</translation>
    </message>
    <message>
        <source>Add a model&apos;s price, or change it</source>
        <translation>Ajouter ou modifier le prix d’un modèle</translation>
    </message>
    <message>
        <source>Its name, as given to --model</source>
        <translation>Son nom, tel qu’il est passé à --model</translation>
    </message>
    <message>
        <source>For a million tokens sent</source>
        <translation>Pour un million de jetons envoyés</translation>
    </message>
    <message>
        <source>For a million tokens of answer</source>
        <translation>Pour un million de jetons de réponse</translation>
    </message>
    <message>
        <source>For a million tokens read from the provider&apos;s cache</source>
        <translation>Pour un million de jetons lus dans le cache du fournisseur</translation>
    </message>
    <message>
        <source>A price needs both --input and --output.</source>
        <translation>Un prix nécessite à la fois --input et --output.</translation>
    </message>
    <message>
        <source>Write the class report, or one item&apos;s record for an appeal</source>
        <translation>Écrire le rapport de classe, ou le dossier d’un texte en cas de recours</translation>
    </message>
    <message>
        <source>The item whose record is wanted</source>
        <translation>Le texte dont vous voulez le dossier</translation>
    </message>
    <message>
        <source>A .pdf or .html file (default: print it)</source>
        <translation>Un fichier .pdf ou .html (par défaut&#xa0;: à l’écran)</translation>
    </message>
    <message>
        <source>A report (.pdf, .html) or a table (.csv, .xlsx) (default: print it)</source>
        <translation>Un rapport (.pdf, .html) ou un tableau (.csv, .xlsx) (par défaut&#xa0;: à l’écran)</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Critère</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Fiabilité</translation>
    </message>
    <message>
        <source>Cited</source>
        <translation>Mentions</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>Formulation</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Every item with a text already has its scores.</source>
        <translation>Tous les textes non vides ont déjà leurs scores.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Exchange requests and answers through files, or cancel a batch</source>
        <translation>Échanger requêtes et réponses par fichiers, ou annuler un lot</translation>
    </message>
    <message>
        <source>Run a step with --offline, export, have the file answered, import, and run the step
again, until it finishes. Both files are in OpenAI&apos;s batch format.</source>
        <translation>Lancez une étape avec --offline, exportez, faites traiter le fichier, importez, puis relancez
l’étape jusqu’à ce qu’elle se termine. Les deux fichiers sont au format de lot d’OpenAI.</translation>
    </message>
    <message>
        <source>Write the requests that have no answer</source>
        <translation>Écrire les requêtes sans réponse</translation>
    </message>
    <message>
        <source>The JSON Lines file to write</source>
        <translation>Le fichier JSON Lines à écrire</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Indiquez le fichier à écrire avec -o.</translation>
    </message>
    <message>
        <source>Take in a file of answers</source>
        <translation>Importer un fichier de réponses</translation>
    </message>
    <message>
        <source>A JSON Lines file of answers, in any order</source>
        <translation>Un fichier JSON Lines de réponses, dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>Stop the open batches, and keep what they have answered</source>
        <translation>Arrêter les lots en cours et garder les réponses déjà obtenues</translation>
    </message>
    <message>
        <source>There is no pair of texts left to judge.</source>
        <translation>Il ne reste aucune paire de textes à juger.</translation>
    </message>
    <message numerus="yes">
        <source>You have judged %Ln pair(s).</source>
        <translation>
            <numerusform>Vous avez jugé %Ln paire.</numerusform>
            <numerusform>Vous avez jugé %Ln paires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs a second look.</source>
        <translation>Rien n’est à revoir.</translation>
    </message>
    <message>
        <source>Judge pairs yourself, and see what needs a second look</source>
        <translation>Juger vous-même des paires, et voir ce qui est à revoir</translation>
    </message>
    <message>
        <source>By itself, it says how often the model agrees with you, and lists what to look at.</source>
        <translation>Seule, la commande indique à quelle fréquence le modèle est de votre avis et liste ce qui est à revoir.</translation>
    </message>
    <message>
        <source>Print a pair of texts to judge</source>
        <translation>Afficher une paire de textes à juger</translation>
    </message>
    <message>
        <source>Give your verdict on a pair</source>
        <translation>Donner votre verdict sur une paire</translation>
    </message>
    <message>
        <source>The item that you read as A</source>
        <translation>Le texte que vous avez lu comme A</translation>
    </message>
    <message>
        <source>The item that you read as B</source>
        <translation>Le texte que vous avez lu comme B</translation>
    </message>
    <message>
        <source>A or B</source>
        <translation>A ou B</translation>
    </message>
    <message>
        <source>Take your last verdict back</source>
        <translation>Retirer votre dernier verdict</translation>
    </message>
    <message>
        <source>Compare, group and fit: from items to a rubric</source>
        <translation>Comparer, regrouper et ajuster&#xa0;: des textes à la grille</translation>
    </message>
    <message>
        <source>Score late items on the frozen scale</source>
        <translation>Évaluer les textes tardifs sur l’échelle figée</translation>
    </message>
    <message>
        <source>Use this project&apos;s scale, creating PROJECT if needed</source>
        <translation>Utiliser l’échelle de ce projet, en créant PROJECT au besoin</translation>
    </message>
    <message>
        <source>Do not check that the judge still agrees with the scale</source>
        <translation>Ne pas vérifier que le juge concorde toujours avec l’échelle</translation>
    </message>
    <message>
        <source>What the texts are for: the essay question or the job</source>
        <translation>À quoi servent les textes&#xa0;: le sujet de dissertation ou le poste</translation>
    </message>
    <message>
        <source>Settings that suit essays, letters or other texts</source>
        <translation>Réglages adaptés à essays (dissertations), letters (lettres) ou other (autres textes)</translation>
    </message>
    <message>
        <source>Chooses the random pairs (default %1)</source>
        <translation>Détermine le tirage des paires (par défaut&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Off scores only the features that you added (default on)</source>
        <translation>Avec off, seuls les critères que vous avez ajoutés sont évalués (par défaut&#xa0;: on)</translation>
    </message>
    <message>
        <source>Cluster citations with this model of the same endpoint; &quot;&quot; for none</source>
        <translation>Regrouper les mentions avec ce modèle du même point d’accès&#xa0;; &quot;&quot; pour aucun</translation>
    </message>
    <message>
        <source>The API&apos;s base URL, such as http://127.0.0.1:8080/v1</source>
        <translation>L’URL de base de l’API, par exemple http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>The model that judges; for the provider local, a GGUF file</source>
        <translation>Le modèle qui juge&#xa0;; pour le fournisseur local, un fichier GGUF</translation>
    </message>
    <message>
        <source>One of %1 (default: by endpoint)</source>
        <translation>Au choix&#xa0;: %1 (par défaut&#xa0;: selon le point d’accès)</translation>
    </message>
    <message>
        <source>The most calls at once (default: by provider)</source>
        <translation>Le maximum d’appels simultanés (par défaut&#xa0;: selon le fournisseur)</translation>
    </message>
    <message>
        <source>Stop before the project&apos;s total cost passes this</source>
        <translation>S’arrêter avant que le coût total du projet dépasse ce montant</translation>
    </message>
    <message>
        <source>Lift the cost cap</source>
        <translation>Lever le plafond de coût</translation>
    </message>
    <message>
        <source>The model&apos;s context in tokens (default, or 0: ask the server)</source>
        <translation>Le contexte du modèle, en jetons (par défaut, ou 0&#xa0;: demander au serveur)</translation>
    </message>
    <message>
        <source>Let the key go unencrypted to this endpoint</source>
        <translation>Autoriser l’envoi non chiffré de la clé à ce point d’accès</translation>
    </message>
    <message>
        <source>Where that program is, for the provider local</source>
        <translation>L’emplacement de ce programme, pour le fournisseur local</translation>
    </message>
    <message>
        <source>The key comes from PAIRMARK_API_KEY, or else from the system keychain.
Options are remembered in the project. Stop at any time with Ctrl+C: run again,
the command asks only for the answers that are missing.</source>
        <translation>La clé provient de PAIRMARK_API_KEY ou, à défaut, du trousseau du système.
Les options sont mémorisées dans le projet. Arrêtez à tout moment avec Ctrl+C&#xa0;: relancée,
la commande ne demande que les réponses manquantes.</translation>
    </message>
    <message>
        <source>This time, use the provider&apos;s half-price batch service</source>
        <translation>Cette fois, utiliser le service de lots à moitié prix du fournisseur</translation>
    </message>
    <message>
        <source>This time, only queue the requests: see the requests command</source>
        <translation>Cette fois, mettre seulement les requêtes en attente&#xa0;: voir la commande requests</translation>
    </message>
    <message>
        <source>How scores are estimated: calibrated (default) or paper</source>
        <translation>Méthode d’estimation des scores&#xa0;: calibrated (par défaut) ou paper</translation>
    </message>
    <message>
        <source>The paper estimator&apos;s penalty on scores (default %1)</source>
        <translation>La pénalité de l’estimateur paper sur les scores (par défaut&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Drop features below this, from 0 to 1 (default %1)</source>
        <translation>Écarter les critères sous cette valeur, de 0 à 1 (par défaut&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Only the paper&apos;s estimator has a lambda; add --estimator paper.</source>
        <translation>Seul l’estimateur de l’article a un lambda&#xa0;; ajoutez --estimator paper.</translation>
    </message>
    <message>
        <source>Choose --batch or --offline, not both.</source>
        <translation>Choisissez --batch ou --offline, pas les deux.</translation>
    </message>
    <message>
        <source>Buy more comparisons on just some features</source>
        <translation>Acheter d’autres comparaisons sur certains critères seulement</translation>
    </message>
    <message>
        <source>Buy more comparisons for items that are too close to call</source>
        <translation>Acheter d’autres comparaisons pour départager des textes trop proches</translation>
    </message>
    <message>
        <source>Show where a project stands, even during a run</source>
        <translation>Montrer où en est un projet, même pendant une exécution</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Afficher un seul objet JSON</translation>
    </message>
    <message>
        <source>%1 (default %2)</source>
        <translation>%1 (par défaut&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Measures perplexity: a GGUF file, or a model on a server such as vLLM</source>
        <translation>Mesure la perplexité&#xa0;: un fichier GGUF, ou un modèle sur un serveur tel que vLLM</translation>
    </message>
    <message>
        <source>That server, if not the judge&apos;s; its key is PAIRMARK_SCORER_KEY</source>
        <translation>Ce serveur, si ce n’est pas celui du juge&#xa0;; sa clé est PAIRMARK_SCORER_KEY</translation>
    </message>
    <message>
        <source>A GGUF file, or an embedding model at the judge&apos;s endpoint</source>
        <translation>Un fichier GGUF, ou un modèle d’embeddings au point d’accès du juge</translation>
    </message>
    <message>
        <source>The most traits to select</source>
        <translation>Le maximum de traits à sélectionner</translation>
    </message>
    <message>
        <source>Find them on just these items; &quot;&quot; for all</source>
        <translation>Les chercher dans ces textes seulement&#xa0;; &quot;&quot; pour tous</translation>
    </message>
    <message>
        <source>Find them on just the shortlist of K; 0 for all</source>
        <translation>Les chercher dans la présélection de K textes seulement&#xa0;; 0 pour tous</translation>
    </message>
    <message>
        <source>Find them on at most this many items</source>
        <translation>Les chercher dans ce nombre de textes au plus</translation>
    </message>
    <message>
        <source>Other texts to set each one against</source>
        <translation>Autres textes auxquels confronter chacun</translation>
    </message>
    <message>
        <source>Traits to propose for each</source>
        <translation>Traits à proposer pour chacun</translation>
    </message>
    <message>
        <source>Proposals to keep and check; 0 for one for each item</source>
        <translation>Propositions à garder et à vérifier&#xa0;; 0 pour une par texte</translation>
    </message>
    <message>
        <source>Traits to check in one call</source>
        <translation>Traits à vérifier par appel</translation>
    </message>
    <message>
        <source>Drop those true of fewer of the items</source>
        <translation>Écarter ceux qui valent pour une part moindre des textes</translation>
    </message>
    <message>
        <source>How much of each text is scored</source>
        <translation>La longueur évaluée dans chaque texte</translation>
    </message>
    <message>
        <source>Race the candidates (default), or try all on every text</source>
        <translation>Éliminer peu à peu les candidats (par défaut), ou tous les essayer sur chaque texte</translation>
    </message>
    <message>
        <source>Propose, thin out, check and select</source>
        <translation>Proposer, élaguer, vérifier et sélectionner</translation>
    </message>
    <message>
        <source>Check new items, or traits that you added</source>
        <translation>Vérifier les nouveaux textes, ou les traits que vous avez ajoutés</translation>
    </message>
    <message>
        <source>Rate the items on the traits, model the preferences, and rank</source>
        <translation>Évaluer les textes selon les traits, modéliser les préférences et classer</translation>
    </message>
    <message>
        <source>List traits of your own</source>
        <translation>Ajouter vos propres traits à la liste</translation>
    </message>
    <message>
        <source>Take those off the list again</source>
        <translation>Les retirer de la liste</translation>
    </message>
    <message>
        <source>Add traits to the rubric, as features</source>
        <translation>Ajouter des traits à la grille, comme critères</translation>
    </message>
    <message>
        <source>Write the table of which items have which traits</source>
        <translation>Écrire le tableau des traits de chaque texte</translation>
    </message>
    <message>
        <source>Just the items that have all of these</source>
        <translation>Seulement les textes qui ont tous ces traits</translation>
    </message>
    <message>
        <source>proposed, candidates or listed (default)</source>
        <translation>proposed, candidates ou listed (par défaut)</translation>
    </message>
    <message>
        <source>The stage must be proposed, candidates or listed.</source>
        <translation>L’étape doit être proposed, candidates ou listed.</translation>
    </message>
    <message>
        <source>Describe the pile by yes/no traits</source>
        <translation>Décrire l’ensemble des textes par des traits oui/non</translation>
    </message>
    <message>
        <source>By itself, it lists the traits.</source>
        <translation>Seule, la commande liste les traits.</translation>
    </message>
    <message>
        <source>Make the change that was last undone</source>
        <translation>Rétablir la dernière modification annulée</translation>
    </message>
    <message>
        <source>Show how likely it is that one item beats another</source>
        <translation>Montrer la probabilité qu’un texte l’emporte sur un autre</translation>
    </message>
    <message>
        <source>Another&apos;s</source>
        <translation>Celui d’un autre texte</translation>
    </message>
    <message>
        <source>Show the comparisons behind an item&apos;s score</source>
        <translation>Montrer les comparaisons qui fondent le score d’un texte</translation>
    </message>
    <message>
        <source>A feature&apos;s name (default: the overall score)</source>
        <translation>Le nom d’un critère (par défaut&#xa0;: le score global)</translation>
    </message>
    <message>
        <source>A project file to open</source>
        <translation>Un fichier de projet à ouvrir</translation>
    </message>
    <message>
        <source>Cancelled; every answer received so far is saved.</source>
        <translation>Opération annulée&#xa0;; toutes les réponses déjà reçues sont enregistrées.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an encoding.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le nom d’un encodage.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1&#xa0;: %L2 sur %L3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, en pause</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, encore %2 environ</translation>
    </message>
    <message>
        <source>%1, %2 spent</source>
        <translation>%1, dépense&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1&#xa0;$&#xa0;US</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 style rules</source>
        <translation>il dépasse la limite de %L1 règles de style</translation>
    </message>
    <message>
        <source>it is damaged, or not really a .%1 file</source>
        <translation>il est endommagé, ou n’est pas un vrai fichier .%1</translation>
    </message>
    <message>
        <source>it is not %1 text; save it as UTF-8, or name its encoding (for example windows-1252)</source>
        <translation>ce n’est pas du texte en %1&#xa0;; enregistrez-le en UTF-8 ou indiquez son encodage (par exemple windows-1252)</translation>
    </message>
    <message>
        <source>it is not a word processor&apos;s document</source>
        <translation>ce n’est pas un document de traitement de texte</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>il est protégé par un mot de passe</translation>
    </message>
    <message>
        <source>it is damaged or incomplete</source>
        <translation>il est endommagé ou incomplet</translation>
    </message>
    <message>
        <source>its markup is nested deeper than the limit of %1</source>
        <translation>l’imbrication de ses balises dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>its text is longer than the limit of %L1 characters</source>
        <translation>son texte dépasse la limite de %L1 caractères</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 columns</source>
        <translation>il dépasse la limite de %L1 colonnes</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 MB</source>
        <translation>il dépasse la limite de %L1&#xa0;Mo</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is not a JSON array of objects</source>
        <translation>ce n’est pas un tableau JSON d’objets</translation>
    </message>
    <message>
        <source>line %1 is not a JSON object</source>
        <translation>la ligne %1 n’est pas un objet JSON</translation>
    </message>
    <message>
        <source>it is in Word&apos;s old format; save it as .docx, or install LibreOffice</source>
        <translation>il est dans l’ancien format de Word&#xa0;; enregistrez-le en .docx ou installez LibreOffice</translation>
    </message>
    <message>
        <source>LibreOffice could not convert it; save it as .docx</source>
        <translation>LibreOffice n’a pas pu le convertir&#xa0;; enregistrez-le en .docx</translation>
    </message>
    <message>
        <source>a page has more than the limit of %L1 characters</source>
        <translation>une page dépasse la limite de %L1 caractères</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 pages</source>
        <translation>il dépasse la limite de %L1 pages</translation>
    </message>
    <message>
        <source>two of its bookmarks lead to page %1; split it by page ranges</source>
        <translation>deux de ses signets mènent à la page %1&#xa0;; découpez-le par plages de pages</translation>
    </message>
    <message>
        <source>its code page, %1, is not known</source>
        <translation>sa page de codes, %1, est inconnue</translation>
    </message>
    <message>
        <source>it is not an Excel workbook</source>
        <translation>ce n’est pas un classeur Excel</translation>
    </message>
    <message>
        <source>Cannot write to the folder for temporary files.</source>
        <translation>Impossible d’écrire dans le dossier des fichiers temporaires.</translation>
    </message>
    <message>
        <source>Row %L1 has a text longer than the 32,767 characters that Excel allows in a cell; export it as CSV.</source>
        <translation>La ligne %L1 contient un texte qui dépasse les 32&#xa0;767 caractères permis par Excel dans une cellule&#xa0;; exportez en CSV.</translation>
    </message>
    <message>
        <source>The table is larger than Excel allows; export it as CSV.</source>
        <translation>Le tableau est trop grand pour Excel&#xa0;; exportez-le en CSV.</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %L1 MB</source>
        <translation>une fois décompressé, il dépasse la limite de %L1&#xa0;Mo</translation>
    </message>
    <message>
        <source>“%1” has frozen scores, and its text has changed; import it under another name, or choose to replace the earlier text (--replace).</source>
        <translation>«&#xa0;%1&#xa0;» a des scores figés, et son texte a changé&#xa0;; importez-le sous un autre nom ou choisissez de remplacer l’ancien texte (--replace).</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>row %1 has the id “%2” too</source>
        <translation>la ligne %1 a aussi l’identifiant «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that Pairmark reads.</source>
        <translation>%1 n’est pas un type de fichier que Pairmark sait lire.</translation>
    </message>
    <message>
        <source>%1 is only a link; download what it points to.</source>
        <translation>%1 n’est qu’un lien&#xa0;; téléchargez sa cible.</translation>
    </message>
    <message>
        <source>%1 is a scan or a picture, with no text to read.</source>
        <translation>%1 est un scan ou une image, sans texte à lire.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 has much the same text as %2.</source>
        <translation>%1 a presque le même texte que %2.</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Découpage</translation>
    </message>
    <message>
        <source>%1 (pages %2)</source>
        <translation>%1 (pages %2)</translation>
    </message>
    <message numerus="yes">
        <source>leave out %Ln item(s)</source>
        <translation>
            <numerusform>l’exclusion de %Ln texte</numerusform>
            <numerusform>l’exclusion de %Ln textes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include %Ln item(s)</source>
        <translation>
            <numerusform>l’inclusion de %Ln texte</numerusform>
            <numerusform>l’inclusion de %Ln textes</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>“%1” is empty</source>
        <translation>la cellule «&#xa0;%1&#xa0;» est vide</translation>
    </message>
    <message>
        <source>It is not clear which of the columns %1 to use; name one.</source>
        <translation>Impossible de savoir laquelle des colonnes %1 utiliser&#xa0;; indiquez-en une.</translation>
    </message>
    <message>
        <source>%1 needs a column of preferred texts and one of rejected ones; name two of %2.</source>
        <translation>%1 doit avoir une colonne de textes préférés et une de textes rejetés&#xa0;; indiquez-en deux parmi %2.</translation>
    </message>
    <message>
        <source>“%1” does not say how to split a PDF; give “bookmarks”, “every 2” or rising page ranges such as “1-2,3,4-6”.</source>
        <translation>«&#xa0;%1&#xa0;» n’indique pas comment découper un PDF&#xa0;; saisissez «&#xa0;bookmarks&#xa0;», «&#xa0;every 2&#xa0;» ou des plages de pages croissantes comme «&#xa0;1-2,3,4-6&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>its %Ln page(s) do not fit that split</source>
        <translation>
            <numerusform>il a %Ln page, ce qui ne convient pas à ce découpage</numerusform>
            <numerusform>il a %Ln pages, ce qui ne convient pas à ce découpage</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no bookmarks; split it by page ranges</source>
        <translation>il n’a pas de signets&#xa0;; découpez-le par plages de pages</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to another text, from another file; change the ids, or choose to replace the earlier texts (--replace).</source>
        <translation>L’identifiant «&#xa0;%1&#xa0;» appartient déjà à un autre texte, issu d’un autre fichier&#xa0;; changez les identifiants ou choisissez de remplacer les anciens textes (--replace).</translation>
    </message>
    <message>
        <source>“%1” is not a weight such as 2, 0.5 or 25%</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un poids tel que 2, 0.5 ou 25%</translation>
    </message>
    <message>
        <source>the feature has no name</source>
        <translation>le critère n’a pas de nom</translation>
    </message>
    <message>
        <source>%1 needs just one column of names, called “feature” or “criterion”; it has %2.</source>
        <translation>%1 doit avoir une seule colonne de noms, intitulée «&#xa0;feature&#xa0;» ou «&#xa0;criterion&#xa0;»&#xa0;; ses colonnes sont %2.</translation>
    </message>
    <message>
        <source>Finding files</source>
        <translation>Recherche des fichiers</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n’existe pas.</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>l’imbrication des archives dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>the archives inside archives come to more than the limit of %L1 MB</source>
        <translation>les archives imbriquées dépassent au total la limite de %L1&#xa0;Mo</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 files.</source>
        <translation>Cela dépasse la limite de %L1 fichiers.</translation>
    </message>
    <message>
        <source>There is nothing to import in %1.</source>
        <translation>Il n’y a rien à importer dans %1.</translation>
    </message>
    <message>
        <source>None of the %1 files can be imported:
%2</source>
        <translation>Aucun des %1 fichiers ne peut être importé&#xa0;:
%2</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Lecture des fichiers</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 items.</source>
        <translation>Cela dépasse la limite de %L1 textes.</translation>
    </message>
    <message>
        <source>pasted</source>
        <translation>collé</translation>
    </message>
    <message>
        <source>a quoted cell is not closed, or a quotation mark inside it is not doubled</source>
        <translation>une cellule entre guillemets n’est pas fermée, ou contient un guillemet non doublé</translation>
    </message>
    <message>
        <source>it is not clear which sheet to use; name one of %1 as the sheet</source>
        <translation>impossible de savoir quelle feuille utiliser&#xa0;; indiquez-la parmi %1</translation>
    </message>
    <message>
        <source>Reading rows</source>
        <translation>Lecture des lignes</translation>
    </message>
    <message>
        <source>it is in Excel&apos;s old format; save it as .xlsx</source>
        <translation>il est dans l’ancien format d’Excel&#xa0;; enregistrez-le en .xlsx</translation>
    </message>
    <message>
        <source>%1 has two columns called “%2”.</source>
        <translation>%1 a deux colonnes intitulées «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no column “%2”; it has %3.</source>
        <translation>%1 n’a pas de colonne «&#xa0;%2&#xa0;»&#xa0;; ses colonnes sont %3.</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds the ids; name one of %2 as the id column.</source>
        <translation>Impossible de savoir quelle colonne de %1 contient les identifiants&#xa0;; indiquez-la parmi %2.</translation>
    </message>
    <message>
        <source>%1, row %2: %3.</source>
        <translation>%1, ligne %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>there are more cells than the header has; a text that contains the separator must be in quotation marks</source>
        <translation>il y a plus de cellules que dans l’en-tête&#xa0;; un texte qui contient le séparateur doit être entre guillemets</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 n’a aucune ligne sous son en-tête.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 columns.</source>
        <translation>%1 dépasse la limite de %2 colonnes.</translation>
    </message>
    <message>
        <source>Column %1 of %2 needs another name: a feature cannot be called “%3”.</source>
        <translation>La colonne %1 de %2 doit être renommée&#xa0;: un critère ne peut pas s’appeler «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>line %1 is not an object with “first”, “second” and “criteria”, each with a “name” and “stronger” A or B</source>
        <translation>la ligne %1 n’est pas un objet avec «&#xa0;first&#xa0;», «&#xa0;second&#xa0;» et «&#xa0;criteria&#xa0;», chaque critère ayant «&#xa0;name&#xa0;» et «&#xa0;stronger&#xa0;» (A ou B)</translation>
    </message>
    <message>
        <source>“first” and “second” must name two different items</source>
        <translation>«&#xa0;first&#xa0;» et «&#xa0;second&#xa0;» doivent désigner deux textes différents</translation>
    </message>
    <message>
        <source>the batch ended before its turn came</source>
        <translation>le lot s’est terminé avant son tour</translation>
    </message>
    <message>
        <source>the reply names no batch</source>
        <translation>la réponse ne désigne aucun lot</translation>
    </message>
    <message>
        <source>The batch service&apos;s reply cannot be read; run again to go on.</source>
        <translation>La réponse du service de lots est illisible&#xa0;; relancez pour continuer.</translation>
    </message>
    <message>
        <source>The provider cannot find an open batch or its results; use the key that submitted it, or cancel the batch (requests cancel).</source>
        <translation>Le fournisseur ne trouve pas un lot en cours ou ses résultats&#xa0;; utilisez la clé qui l’a soumis, ou annulez le lot (requests cancel).</translation>
    </message>
    <message>
        <source>The batch service cannot be used: %1; run again to go on.</source>
        <translation>Le service de lots est inutilisable&#xa0;: %1&#xa0;; relancez pour continuer.</translation>
    </message>
    <message>
        <source>Submitting a batch</source>
        <translation>Envoi d’un lot</translation>
    </message>
    <message numerus="yes">
        <source>Submitted a batch of %Ln request(s). It may take up to a day; you can stop waiting, and run again later to collect it.</source>
        <translation>
            <numerusform>Lot de %Ln requête envoyé. Il peut prendre jusqu’à un jour&#xa0;; vous pouvez cesser d’attendre et relancer plus tard pour le récupérer.</numerusform>
            <numerusform>Lot de %Ln requêtes envoyé. Il peut prendre jusqu’à un jour&#xa0;; vous pouvez cesser d’attendre et relancer plus tard pour le récupérer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The batch was not accepted: %1.</source>
        <translation>Le lot a été refusé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A batch at %1 is still open; go back to that endpoint to collect or cancel it.</source>
        <translation>Un lot est encore en cours sur %1&#xa0;; revenez à ce point d’accès pour le récupérer ou l’annuler.</translation>
    </message>
    <message>
        <source>%1, in a batch</source>
        <translation>%1, par lot</translation>
    </message>
    <message numerus="yes">
        <source>The provider no longer has a batch of %Ln request(s); the next run asks again.</source>
        <translation>
            <numerusform>Le fournisseur n’a plus un lot de %Ln requête&#xa0;; elle sera renvoyée à la prochaine exécution.</numerusform>
            <numerusform>Le fournisseur n’a plus un lot de %Ln requêtes&#xa0;; elles seront renvoyées à la prochaine exécution.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>the batch&apos;s results leave it out</source>
        <translation>les résultats du lot l’omettent</translation>
    </message>
    <message>
        <source>The judge cannot be used: %1.</source>
        <translation>Le juge est inutilisable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>aucun motif indiqué</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text of at most %L2 MB.</source>
        <translation>%1 n’est pas un texte UTF-8 de %L2&#xa0;Mo au plus.</translation>
    </message>
    <message>
        <source>the reply does not hold an embedding for each text</source>
        <translation>la réponse ne contient pas un embedding par texte</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Calcul des embeddings</translation>
    </message>
    <message>
        <source>“%1” has given embeddings of different sizes; is it still the same model?</source>
        <translation>«&#xa0;%1&#xa0;» a fourni des embeddings de tailles différentes&#xa0;; est-ce toujours le même modèle&#xa0;?</translation>
    </message>
    <message>
        <source>The endpoint must be a plain URL, with no password or query in it.</source>
        <translation>Le point d’accès doit être une URL simple, sans mot de passe ni paramètres.</translation>
    </message>
    <message>
        <source>The endpoint must be a URL such as http://127.0.0.1:8080/v1.</source>
        <translation>Le point d’accès doit être une URL telle que http://127.0.0.1:8080/v1.</translation>
    </message>
    <message>
        <source>cannot reach %1 (%2)</source>
        <translation>impossible de joindre %1 (%2)</translation>
    </message>
    <message>
        <source>the connection to %1 ended before the answer came</source>
        <translation>la connexion à %1 a pris fin avant la réponse</translation>
    </message>
    <message>
        <source>The key would cross the network unencrypted to %1; use https, use no key, or allow plain HTTP for that server.</source>
        <translation>La clé circulerait en clair sur le réseau jusqu’à %1&#xa0;; utilisez https, n’utilisez pas de clé ou autorisez le HTTP non chiffré pour ce serveur.</translation>
    </message>
    <message>
        <source>The key contains a space or another character that no key has.</source>
        <translation>La clé contient une espace ou un autre caractère impossible dans une clé.</translation>
    </message>
    <message>
        <source>%1 pointed to another server, %2, which Pairmark will not contact.</source>
        <translation>%1 a renvoyé vers un autre serveur, %2, que Pairmark ne contactera pas.</translation>
    </message>
    <message>
        <source>Cannot list the models: %1.</source>
        <translation>Impossible de lister les modèles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stopped at %1, and up to %3 for calls whose replies were lost, because one more call could pass the cost cap of %2; raise the cap to go on.</source>
        <translation>Arrêt à %1, plus %3 au maximum pour les appels dont la réponse s’est perdue, car un appel de plus pourrait dépasser le plafond de %2&#xa0;; relevez le plafond pour continuer.</translation>
    </message>
    <message>
        <source>Stopped at %1, because one more call could pass the cost cap of %2; raise the cap to go on.</source>
        <translation>Arrêt à %1, car un appel de plus pourrait dépasser le plafond de %2&#xa0;; relevez le plafond pour continuer.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Chargement du modèle</translation>
    </message>
    <message>
        <source>llama-server stopped before it was ready: %1.</source>
        <translation>llama-server s’est arrêté avant d’être prêt&#xa0;: %1.</translation>
    </message>
    <message>
        <source>llama-server was not found; install llama.cpp (“brew install llama.cpp” on macOS or Linux, “winget install llama.cpp” on Windows, or “conda install -c conda-forge llama.cpp”), and tell Pairmark where it is if it is not on the PATH.</source>
        <translation>llama-server est introuvable&#xa0;; installez llama.cpp («&#xa0;brew install llama.cpp&#xa0;» sous macOS ou Linux, «&#xa0;winget install llama.cpp&#xa0;» sous Windows, ou «&#xa0;conda install -c conda-forge llama.cpp&#xa0;») et indiquez son emplacement à Pairmark s’il n’est pas dans le PATH.</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 n’est pas un programme.</translation>
    </message>
    <message>
        <source>%1 is a free model (Apache-2.0 licence) that needs about 6 GB of memory. The download is 2.5 GB, from %2 to %3.</source>
        <translation>%1 est un modèle libre (licence Apache-2.0) qui demande environ 6&#xa0;Go de mémoire. Le téléchargement fait 2,5&#xa0;Go, depuis %2 vers %3.</translation>
    </message>
    <message>
        <source>Downloading, in MB</source>
        <translation>Téléchargement, en Mo</translation>
    </message>
    <message>
        <source>The download stopped (%1); start it again to go on.</source>
        <translation>Le téléchargement s’est arrêté (%1)&#xa0;; relancez-le pour continuer.</translation>
    </message>
    <message>
        <source>the connection closed</source>
        <translation>la connexion a été fermée</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>pairmark-llama stopped</source>
        <translation>pairmark-llama s’est arrêté</translation>
    </message>
    <message>
        <source>its probabilities make no sense</source>
        <translation>ses probabilités sont incohérentes</translation>
    </message>
    <message>
        <source>it does not return the probabilities of the prompt&apos;s own tokens</source>
        <translation>il ne renvoie pas les probabilités des jetons du prompt lui-même</translation>
    </message>
    <message>
        <source>“%1” at %2 cannot measure perplexity: %3. vLLM can, and so can a GGUF model file on this computer.</source>
        <translation>«&#xa0;%1&#xa0;» sur %2 ne peut pas mesurer la perplexité&#xa0;: %3. vLLM le peut, tout comme un fichier de modèle GGUF sur cet ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) got no usable answer (%1); run again to retry.</source>
        <translation>
            <numerusform>%n requête n’a pas reçu de réponse exploitable (%1)&#xa0;; relancez pour réessayer.</numerusform>
            <numerusform>%n requêtes n’ont pas reçu de réponse exploitable (%1)&#xa0;; relancez pour réessayer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must give each model an “input” and an “output” price; mend or delete it.</source>
        <translation>%1 doit donner à chaque modèle un prix «&#xa0;input&#xa0;» et un prix «&#xa0;output&#xa0;»&#xa0;; corrigez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>A price cannot be negative.</source>
        <translation>Un prix ne peut pas être négatif.</translation>
    </message>
    <message>
        <source>the account has no credit or quota left (%1)</source>
        <translation>le compte n’a plus de crédit ou de quota (%1)</translation>
    </message>
    <message>
        <source>the provider&apos;s moderation turned a text down (%1)</source>
        <translation>la modération du fournisseur a refusé un texte (%1)</translation>
    </message>
    <message>
        <source>the key is missing or was not accepted (%1)</source>
        <translation>la clé est absente ou a été refusée (%1)</translation>
    </message>
    <message>
        <source>the endpoint or the model was not found (%1)</source>
        <translation>le point d’accès ou le modèle est introuvable (%1)</translation>
    </message>
    <message>
        <source>the rate limit was reached (%1)</source>
        <translation>la limite de débit est atteinte (%1)</translation>
    </message>
    <message>
        <source>the texts are too long for the model (%1)</source>
        <translation>les textes sont trop longs pour le modèle (%1)</translation>
    </message>
    <message>
        <source>the server is busy or failing (%1)</source>
        <translation>le serveur est occupé ou en panne (%1)</translation>
    </message>
    <message>
        <source>the server rejected the request (%1)</source>
        <translation>le serveur a rejeté la requête (%1)</translation>
    </message>
    <message>
        <source>the server read only %1 of about %2 tokens; give the model a longer context</source>
        <translation>le serveur n’a lu que %1 jetons sur environ %2&#xa0;; donnez au modèle un contexte plus long</translation>
    </message>
    <message>
        <source>the answer was cut off at the limit on its length</source>
        <translation>la réponse a été coupée à sa longueur maximale</translation>
    </message>
    <message>
        <source>the model refused to answer</source>
        <translation>le modèle a refusé de répondre</translation>
    </message>
    <message>
        <source>the reply is not in the provider&apos;s format</source>
        <translation>la réponse n’est pas au format du fournisseur</translation>
    </message>
    <message>
        <source>There is no provider “%1”; choose one of %2.</source>
        <translation>Il n’existe pas de fournisseur «&#xa0;%1&#xa0;»&#xa0;; choisissez parmi %2.</translation>
    </message>
    <message>
        <source>Stopped, because the server takes no calls at all: %1.</source>
        <translation>Arrêt, car le serveur n’accepte aucun appel&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stopped, because one request after another fails: %1.</source>
        <translation>Arrêt, car les requêtes échouent l’une après l’autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the answer is not the JSON that was asked for</source>
        <translation>la réponse n’est pas le JSON demandé</translation>
    </message>
    <message>
        <source>the answer has no valid “%1”</source>
        <translation>la réponse n’a pas de champ «&#xa0;%1&#xa0;» valide</translation>
    </message>
    <message>
        <source>The items have no column “%1”; attach a table that has it.</source>
        <translation>Les textes n’ont pas de colonne «&#xa0;%1&#xa0;»&#xa0;; joignez un tableau qui la contient.</translation>
    </message>
    <message>
        <source>The items have no column “%1”; they have %2.</source>
        <translation>Les textes n’ont pas de colonne «&#xa0;%1&#xa0;»&#xa0;; leurs colonnes sont %2.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Pairmark; update Pairmark to open it.</source>
        <translation>%1 a été enregistré par une version plus récente de Pairmark&#xa0;; mettez Pairmark à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Another Pairmark is working on %1; wait for it to finish, or stop it.</source>
        <translation>Une autre instance de Pairmark travaille sur %1&#xa0;; attendez qu’elle ait fini, ou arrêtez-la.</translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1.</source>
        <translation>Impossible d’écrire dans le dossier temporaire %1.</translation>
    </message>
    <message>
        <source>The project %1 does not exist.</source>
        <translation>Le projet %1 n’existe pas.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 already exists; open it, or choose another name.</source>
        <translation>%1 existe déjà&#xa0;; ouvrez-le ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is not a Pairmark project.</source>
        <translation>%1 n’est pas un projet Pairmark.</translation>
    </message>
    <message>
        <source>%1 is damaged; restore it from a copy.</source>
        <translation>%1 est endommagé&#xa0;; restaurez-le à partir d’une copie.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full; free some space and try again, and nothing saved so far is lost.</source>
        <translation>Le disque qui contient %1 est plein&#xa0;; libérez de l’espace et réessayez. Rien de ce qui est déjà enregistré n’est perdu.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked.</source>
        <translation>Un autre programme verrouille %1.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>Impossible d’utiliser %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf or .html, and %1 does not.</source>
        <translation>Le nom d’un rapport doit finir par .pdf ou .html, ce qui n’est pas le cas de %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>élevée</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>acceptable</translation>
    </message>
    <message>
        <source>unreliable</source>
        <translation>insuffisante</translation>
    </message>
    <message>
        <source>No comparison has a verdict on it yet.</source>
        <translation>Aucune comparaison n’a encore rendu de verdict sur ce point.</translation>
    </message>
    <message>
        <source>The judge&apos;s verdicts on it could be pure chance.</source>
        <translation>Les verdicts du juge sur ce point pourraient tenir du pur hasard.</translation>
    </message>
    <message>
        <source>About %1 of the differences between these scores is real, and the rest is noise.</source>
        <translation>Environ %1 des écarts entre ces scores sont réels&#xa0;; le reste est du bruit.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 à %3)</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>age</source>
        <translation>l’âge</translation>
    </message>
    <message>
        <source>gender or sexuality</source>
        <translation>le genre ou la sexualité</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>l’origine</translation>
    </message>
    <message>
        <source>religion</source>
        <translation>la religion</translation>
    </message>
    <message>
        <source>health or disability</source>
        <translation>la santé ou le handicap</translation>
    </message>
    <message>
        <source>family status</source>
        <translation>la situation familiale</translation>
    </message>
    <message>
        <source>politics</source>
        <translation>les opinions politiques</translation>
    </message>
    <message>
        <source>dropped by you</source>
        <translation>écarté par vous</translation>
    </message>
    <message>
        <source>kept out: may reflect %1</source>
        <translation>hors grille&#xa0;: peut refléter %1</translation>
    </message>
    <message>
        <source>kept, not compared yet</source>
        <translation>conservé, pas encore comparé</translation>
    </message>
    <message>
        <source>dropped: never cited</source>
        <translation>écarté&#xa0;: jamais mentionné</translation>
    </message>
    <message>
        <source>kept by you</source>
        <translation>conservé par vous</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>conservé</translation>
    </message>
    <message>
        <source>dropped: low reliability</source>
        <translation>écarté&#xa0;: peu fiable</translation>
    </message>
    <message>
        <source>dropped: could be chance</source>
        <translation>écarté&#xa0;: hasard possible</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score: %2 (%3).</source>
        <translation>
            <numerusform>Critères conservés&#xa0;: %1 sur %n. Fiabilité du score global&#xa0;: %2 (%3).</numerusform>
            <numerusform>Critères conservés&#xa0;: %1 sur %n. Fiabilité du score global&#xa0;: %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Features need a reliability of %1, as set before comparing.</source>
        <translation>Les critères doivent atteindre une fiabilité de %1, seuil fixé avant les comparaisons.</translation>
    </message>
    <message>
        <source>Features need a reliability of %1; before comparing it was set at %2.</source>
        <translation>Les critères doivent atteindre une fiabilité de %1&#xa0;; avant les comparaisons, le seuil était de %2.</translation>
    </message>
    <message>
        <source>Of two equal items, “%1” picks the one shown first %2% of the time (between %3% and %4%).</source>
        <translation>Entre deux textes de même valeur, «&#xa0;%1&#xa0;» choisit le premier présenté dans %2&#xa0;% des cas (entre %3&#xa0;% et %4&#xa0;%).</translation>
    </message>
    <message>
        <source>By feature, this runs from %1% to %2%.</source>
        <translation>Selon le critère, cela va de %1&#xa0;% à %2&#xa0;%.</translation>
    </message>
    <message>
        <source>late</source>
        <translation>tardif</translation>
    </message>
    <message>
        <source>not linked to the rest</source>
        <translation>non relié aux autres</translation>
    </message>
    <message>
        <source>few comparisons</source>
        <translation>peu de comparaisons</translation>
    </message>
    <message>
        <source>contradictory verdicts</source>
        <translation>verdicts contradictoires</translation>
    </message>
    <message>
        <source>These scores come from the simulated judge, and the letters and their writers are invented.</source>
        <translation>Ces scores viennent du juge simulé&#xa0;; les lettres et leurs auteurs sont fictifs.</translation>
    </message>
    <message>
        <source>Each item was compared with its partner only. A score says how it differs from that partner, and cannot be set beside a third item&apos;s.</source>
        <translation>Chaque texte n’a été comparé qu’à l’autre texte de sa paire. Son score indique en quoi il en diffère et ne se compare pas à celui d’un troisième.</translation>
    </message>
    <message>
        <source>The overall scores are mostly noise: do not grade or choose anyone by them. More comparisons, or a more capable judge, may help.</source>
        <translation>Les scores globaux sont surtout du bruit&#xa0;: ne vous en servez ni pour noter ni pour choisir quelqu’un. D’autres comparaisons, ou un juge plus performant, peuvent aider.</translation>
    </message>
    <message>
        <source>No feature is in the rubric.</source>
        <translation>La grille ne contient aucun critère.</translation>
    </message>
    <message>
        <source>“%1” leans strongly towards one position. The scores allow for this.</source>
        <translation>«&#xa0;%1&#xa0;» penche fortement pour une position. Les scores en tiennent compte.</translation>
    </message>
    <message>
        <source>No chain of comparisons links these items to the rest, so their scores cannot be set beside the others&apos;: %1.</source>
        <translation>Aucune chaîne de comparaisons ne relie ces textes aux autres, si bien que leurs scores ne sont pas comparables au reste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These items have too few comparisons for a firm score: %1.</source>
        <translation>Ces textes ont trop peu de comparaisons pour un score solide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The verdicts on these items contradict each other, so read them yourself: %1.</source>
        <translation>Les verdicts sur ces textes se contredisent&#xa0;; lisez-les vous-même&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>No scores here for %n item(s), for lack of comparisons.</source>
        <translation>
            <numerusform>Pas de scores ici pour %n texte, faute de comparaisons.</numerusform>
            <numerusform>Pas de scores ici pour %n textes, faute de comparaisons.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale is another project&apos;s. The scores are on it, but the ranks are among this project&apos;s items only.</source>
        <translation>L’échelle est celle d’un autre projet. Les scores s’y rapportent, mais les rangs ne portent que sur les textes de ce projet.</translation>
    </message>
    <message>
        <source>The fit did not settle, so the scores are approximate.</source>
        <translation>L’ajustement n’a pas convergé&#xa0;; les scores sont donc approximatifs.</translation>
    </message>
    <message>
        <source>%1 (reversed)</source>
        <translation>%1 (sens inverse)</translation>
    </message>
    <message>
        <source>Low: %1</source>
        <translation>Faible&#xa0;: %1</translation>
    </message>
    <message>
        <source>High: %1</source>
        <translation>Fort&#xa0;: %1</translation>
    </message>
    <message>
        <source>It may reflect a writer&apos;s %1, so it counts only if you keep it.</source>
        <translation>Il peut refléter %1 d’un auteur et ne compte donc que si vous le conservez.</translation>
    </message>
    <message>
        <source>“%1” and “%2” mean much the same, and their scores correlate at %3; you could merge them.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ont presque le même sens, et la corrélation de leurs scores est de %3&#xa0;; vous pourriez les fusionner.</translation>
    </message>
    <message>
        <source>“%1” says little about “%2” (%3).</source>
        <translation>«&#xa0;%1&#xa0;» renseigne peu sur «&#xa0;%2&#xa0;» (%3).</translation>
    </message>
    <message>
        <source>Texts that are strong on “%1” tend to be strong on “%2” (%3).</source>
        <translation>Les textes forts en «&#xa0;%1&#xa0;» tendent à être forts en «&#xa0;%2&#xa0;» (%3).</translation>
    </message>
    <message>
        <source>Texts that are strong on “%1” tend to be weak on “%2” (%3).</source>
        <translation>Les textes forts en «&#xa0;%1&#xa0;» tendent à être faibles en «&#xa0;%2&#xa0;» (%3).</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Points forts</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>Pistes de progrès</translation>
    </message>
    <message>
        <source>%1: This is among the stronger sides of your work.</source>
        <translation>%1&#xa0;: c’est l’un des points forts de votre travail.</translation>
    </message>
    <message>
        <source>%1: You have most to gain here.</source>
        <translation>%1&#xa0;: c’est ici que vous avez le plus à gagner.</translation>
    </message>
    <message>
        <source>%1: What to aim for: %2</source>
        <translation>%1 – objectif à viser&#xa0;: %2</translation>
    </message>
    <message>
        <source>Feedback can have at most %L1 characters.</source>
        <translation>Les commentaires sont limités à %L1 caractères.</translation>
    </message>
    <message>
        <source>The quotation “%1” is not in this item&apos;s text.</source>
        <translation>La citation «&#xa0;%1&#xa0;» ne figure pas dans ce texte.</translation>
    </message>
    <message>
        <source>“%1” names another writer, and feedback must not.</source>
        <translation>«&#xa0;%1&#xa0;» nomme un autre auteur, ce que les commentaires ne doivent pas faire.</translation>
    </message>
    <message>
        <source>%1 is larger than a gradebook&apos;s limit of 100 MB.</source>
        <translation>%1 dépasse la limite de 100&#xa0;Mo d’un carnet de notes.</translation>
    </message>
    <message>
        <source>%1 is not text in the expected encoding; export the gradebook as CSV, or name its encoding.</source>
        <translation>%1 n’est pas du texte dans l’encodage attendu&#xa0;; exportez le carnet de notes en CSV ou indiquez son encodage.</translation>
    </message>
    <message>
        <source>It is not clear which column to fill in; name one of %1.</source>
        <translation>Impossible de savoir quelle colonne remplir&#xa0;; indiquez-la parmi %1.</translation>
    </message>
    <message>
        <source>The id “%1” belongs to two students or two items, so it is not clear whose mark is whose.</source>
        <translation>L’identifiant «&#xa0;%1&#xa0;» appartient à deux élèves ou à deux textes&#xa0;; impossible de savoir à qui va chaque note.</translation>
    </message>
    <message>
        <source>The items&apos; ids are from a %1 download, and this file does not have them; use that course&apos;s gradebook or, for Moodle, the assignment&apos;s grading worksheet.</source>
        <translation>Les identifiants des textes viennent d’un téléchargement %1 et ne figurent pas dans ce fichier&#xa0;; utilisez le carnet de notes de ce cours ou, pour Moodle, le formulaire d’évaluation du devoir.</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>note verrouillée</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>note déjà présente</translation>
    </message>
    <message>
        <source>has another grade, which is kept</source>
        <translation>a une autre note, qui est conservée</translation>
    </message>
    <message>
        <source>The marks are out of %1 and the assignment is out of %2, so they are converted.</source>
        <translation>Les notes sont sur %1 et le devoir sur %2&#xa0;; elles sont donc converties.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>This assignment is graded on a scale of words, and only points can be filled in.</source>
        <translation>Ce devoir est noté par appréciations, or seuls des points peuvent être reportés.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Note actuelle</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>no item has this id</source>
        <translation>aucun texte n’a cet identifiant</translation>
    </message>
    <message>
        <source>the item has no mark</source>
        <translation>le texte n’a pas de note</translation>
    </message>
    <message>
        <source>the item with this id is by %1</source>
        <translation>le texte portant cet identifiant a pour auteur %1</translation>
    </message>
    <message>
        <source>%1 gradebook: %2</source>
        <translation>Carnet de notes %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln grade(s) to fill in. No other cell changes.</source>
        <translation>
            <numerusform>%Ln note à reporter. Aucune autre cellule ne change.</numerusform>
            <numerusform>%Ln notes à reporter. Aucune autre cellule ne change.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks that have no row in the gradebook</source>
        <translation>Notes sans ligne dans le carnet de notes</translation>
    </message>
    <message>
        <source>Left as they are</source>
        <translation>Lignes inchangées</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, faible</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>Présélection</translation>
    </message>
    <message>
        <source>Above the median</source>
        <translation>Au-dessus de la médiane</translation>
    </message>
    <message>
        <source>Shortlist of %1</source>
        <translation>Présélection de %1</translation>
    </message>
    <message numerus="yes">
        <source>Of %L1 ranked candidates, %Ln is/are too close to the cut to call. Read those before you decide, or settle them with more comparisons.</source>
        <translation>
            <numerusform>Sur %L1 candidatures classées, %Ln est trop proche de la limite pour trancher. Lisez-la avant de décider, ou ajoutez des comparaisons.</numerusform>
            <numerusform>Sur %L1 candidatures classées, %Ln sont trop proches de la limite pour trancher. Lisez-les avant de décider, ou départagez-les par d’autres comparaisons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidature</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Chance of top %1</source>
        <translation>Chances de top %1</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Only the first %1 are shown; the exported table has everyone.</source>
        <translation>Seules les %1 premières sont affichées&#xa0;; le tableau exporté les contient toutes.</translation>
    </message>
    <message>
        <source>They have no usable score, which is not a low one: %1.</source>
        <translation>Ces candidatures n’ont pas de score exploitable, ce qui ne veut pas dire un score faible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not ranked.</source>
        <translation>Non classées.</translation>
    </message>
    <message>
        <source>What was assessed</source>
        <translation>Ce qui a été évalué</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Textes exclus</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Textes effacés</translation>
    </message>
    <message>
        <source>“%1” has more than %2 different values, so it does not name groups.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de %2 valeurs différentes et ne désigne donc pas des groupes.</translation>
    </message>
    <message>
        <source>listed; too close to call</source>
        <translation>en présélection&#xa0;; trop serré</translation>
    </message>
    <message>
        <source>too close to call</source>
        <translation>trop serré pour trancher</translation>
    </message>
    <message>
        <source>listed</source>
        <translation>en présélection</translation>
    </message>
    <message>
        <source>The shortlist&apos;s size must be between 1 and %1, the number of scored items.</source>
        <translation>La taille de la présélection doit se situer entre 1 et %1, le nombre de textes évalués.</translation>
    </message>
    <message>
        <source>Overall verdicts</source>
        <translation>Verdicts globaux</translation>
    </message>
    <message>
        <source>Picks the text shown first</source>
        <translation>Choisit le premier texte présenté</translation>
    </message>
    <message>
        <source>Picks the longer text</source>
        <translation>Choisit le texte le plus long</translation>
    </message>
    <message>
        <source>Foretold by length alone</source>
        <translation>Prédits par la seule longueur</translation>
    </message>
    <message>
        <source>Foretold by the features</source>
        <translation>Prédits par les critères</translation>
    </message>
    <message>
        <source>What the overall verdict is made of</source>
        <translation>Ce qui compose le verdict global</translation>
    </message>
    <message>
        <source>This needs features, and at least 20 overall verdicts from one judge.</source>
        <translation>Il faut des critères et au moins 20 verdicts globaux d’un même juge.</translation>
    </message>
    <message>
        <source>Each feature&apos;s share of what the features explain, with its 95% interval; the line is at 0. Features that go together are hard to tell apart, and get wide intervals. Dropped features are included.</source>
        <translation>Part de chaque critère dans ce que les critères expliquent, avec son intervalle à 95&#xa0;%&#xa0;; la ligne marque 0. Les critères qui vont de pair sont difficiles à distinguer et ont de larges intervalles. Les critères écartés sont inclus.</translation>
    </message>
    <message>
        <source>%1 and %2 on the same pairs</source>
        <translation>%1 et %2 sur les mêmes paires</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Same winner</source>
        <translation>Même gagnant</translation>
    </message>
    <message>
        <source>They have judged no pair in common.</source>
        <translation>Ils n’ont jugé aucune paire en commun.</translation>
    </message>
    <message>
        <source>Audit of the judge</source>
        <translation>Audit du juge</translation>
    </message>
    <message>
        <source>Position and length</source>
        <translation>Position et longueur</translation>
    </message>
    <message>
        <source>50% is chance. “Foretold” is the share of held-out overall verdicts that a model of just those things gets right.</source>
        <translation>50&#xa0;% correspond au hasard. «&#xa0;Prédits&#xa0;» désigne la part des verdicts globaux mis de côté que retrouve un modèle fondé sur ces seuls éléments.</translation>
    </message>
    <message>
        <source>“%1” must hold numbers, or yes and no, and %2 has “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» doit contenir des nombres, ou oui et non, or %2 a «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Name the column that holds the outcome, or import pairs of texts.</source>
        <translation>Indiquez la colonne qui contient le résultat, ou importez des paires de textes.</translation>
    </message>
    <message>
        <source>which text was preferred</source>
        <translation>le texte préféré</translation>
    </message>
    <message>
        <source>A model needs at least one feature, and %1 cases with both scores and an outcome; there are %2 and %3.</source>
        <translation>Un modèle nécessite au moins un critère et %1 cas ayant à la fois des scores et un résultat&#xa0;; il y en a respectivement %2 et %3.</translation>
    </message>
    <message>
        <source>“%1” is the same for every item, so there is nothing to foretell.</source>
        <translation>«&#xa0;%1&#xa0;» est identique pour tous les textes&#xa0;; il n’y a donc rien à prédire.</translation>
    </message>
    <message>
        <source>How much of its variance is foretold</source>
        <translation>Part de sa variance prédite</translation>
    </message>
    <message>
        <source>How often it is foretold</source>
        <translation>Taux de prédictions justes</translation>
    </message>
    <message>
        <source>From the features</source>
        <translation>D’après les critères</translation>
    </message>
    <message>
        <source>From length alone</source>
        <translation>D’après la seule longueur</translation>
    </message>
    <message>
        <source>By the same guess for all</source>
        <translation>Avec la même prédiction pour tous</translation>
    </message>
    <message numerus="yes">
        <source>On %Ln case(s), each foretold by a model that was fitted without it (10-fold cross-validation).</source>
        <translation>
            <numerusform>Sur %Ln cas, prédit par un modèle ajusté sans lui (validation croisée à 10 blocs).</numerusform>
            <numerusform>Sur %Ln cas, chacun prédit par un modèle ajusté sans lui (validation croisée à 10 blocs).</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 more had no scores.</source>
        <translation>Autres cas, sans scores&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation>Ce qui y est associé</translation>
    </message>
    <message>
        <source>The change in the outcome for one more point on a feature, with the others equal.</source>
        <translation>Variation du résultat pour un point de plus sur un critère, les autres restant égaux.</translation>
    </message>
    <message>
        <source>The change in the log-odds for one more point on a feature, with the others equal.</source>
        <translation>Variation du logarithme de la cote (log-odds) pour un point de plus sur un critère, les autres restant égaux.</translation>
    </message>
    <message>
        <source>A 95% interval that crosses the line may be chance, and none shows a cause.</source>
        <translation>Un intervalle à 95&#xa0;% qui traverse la ligne peut tenir du hasard, et aucun ne prouve une cause.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The mark “%1” falls between two steps.</source>
        <translation>La note «&#xa0;%1&#xa0;» tombe entre deux pas.</translation>
    </message>
    <message>
        <source>The mark “%1” is given twice.</source>
        <translation>La note «&#xa0;%1&#xa0;» est indiquée deux fois.</translation>
    </message>
    <message>
        <source>Give at least one mark, as in A=575 for a boundary or A=20% for a share.</source>
        <translation>Indiquez au moins une note, par exemple A=575 pour une borne ou A=20% pour une part.</translation>
    </message>
    <message numerus="yes">
        <source>Mark at least %n more item(s) yourself, from weak to strong, and the rest will follow.</source>
        <translation>
            <numerusform>Notez vous-même encore au moins %n texte, faible ou fort, et les autres suivront.</numerusform>
            <numerusform>Notez vous-même encore au moins %n textes, des faibles aux forts, et les autres suivront.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mark %1 needs a higher score than the one below it.</source>
        <translation>La note %1 doit avoir un score plus élevé que la note inférieure.</translation>
    </message>
    <message>
        <source>The shares must be positive and add up to 100, and they add up to %1.</source>
        <translation>Les parts doivent être positives et totaliser 100, or leur total est de %1.</translation>
    </message>
    <message>
        <source>There are no scores to mark.</source>
        <translation>Il n’y a aucun score à convertir en note.</translation>
    </message>
    <message>
        <source>from the scores</source>
        <translation>d’après les scores</translation>
    </message>
    <message>
        <source>marked by hand</source>
        <translation>noté à la main</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>correction manuelle</translation>
    </message>
    <message>
        <source>There are no marks yet. %1</source>
        <translation>Il n’y a pas encore de notes. %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>“%1” is not of the form A=90; put commas between several.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme A=90&#xa0;; s’il y en a plusieurs, séparez-les par des virgules.</translation>
    </message>
    <message>
        <source>The lowest mark must be below the highest, and both between 0 and %L1.</source>
        <translation>La note minimale doit être inférieure à la note maximale, et toutes deux comprises entre 0 et %L1.</translation>
    </message>
    <message>
        <source>Steps of %1 do not lead from %2 to %3.</source>
        <translation>Des pas de %1 ne mènent pas de %2 à %3.</translation>
    </message>
    <message>
        <source>The letter “%1” is given twice, or starts at the same mark as another.</source>
        <translation>La lettre «&#xa0;%1&#xa0;» est indiquée deux fois, ou commence à la même note qu’une autre.</translation>
    </message>
    <message>
        <source>No letter covers the marks below %1; add one that starts at %2.</source>
        <translation>Aucune lettre ne couvre les notes inférieures à %1&#xa0;; ajoutez-en une qui commence à %2.</translation>
    </message>
    <message>
        <source>“%1” is not a mark from %2 to %3, nor one of the letters.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une note de %2 à %3, ni l’une des lettres.</translation>
    </message>
    <message>
        <source>“%1” could be points or a letter; write %1/%2 for points, or #%1 for the letter.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner des points ou une lettre&#xa0;; écrivez %1/%2 pour les points, ou #%1 pour la lettre.</translation>
    </message>
    <message>
        <source>You gave it %1, and its score points to %2.</source>
        <translation>Vous lui avez donné %1, et son score indique %2.</translation>
    </message>
    <message>
        <source>It has no score, and so no mark.</source>
        <translation>Il n’a pas de score, donc pas de note.</translation>
    </message>
    <message>
        <source>Its score is in doubt: %1.</source>
        <translation>Son score est douteux&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s scores agree with %1 of your %n verdict(s): %2.</source>
        <translation>
            <numerusform>Les scores du modèle concordent avec vos verdicts %1 fois sur %n&#xa0;: %2.</numerusform>
            <numerusform>Les scores du modèle concordent avec vos verdicts %1 fois sur %n&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>You preferred it to %1, which the model is %2 sure is the stronger.</source>
        <translation>Vous l’avez préféré à %1, que le modèle estime plus fort (certitude&#xa0;: %2).</translation>
    </message>
    <message>
        <source>Spread of the marks</source>
        <translation>Répartition des notes</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln item(s) have a mark, from %2 to %3 out of %4. The mean is %5.</source>
        <translation>
            <numerusform>Textes notés&#xa0;: %1 sur %Ln. Les notes vont de %2 à %3 sur %4. La moyenne est de %5.</numerusform>
            <numerusform>Textes notés&#xa0;: %1 sur %Ln. Les notes vont de %2 à %3 sur %4. La moyenne est de %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely range</source>
        <translation>Plage probable</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>exclu</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Rapport de classe</translation>
    </message>
    <message>
        <source>What tells the texts apart</source>
        <translation>Ce qui distingue les textes</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Corrections manuelles</translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>non évalué</translation>
    </message>
    <message>
        <source>above average</source>
        <translation>au-dessus de la moyenne</translation>
    </message>
    <message>
        <source>below average</source>
        <translation>en dessous de la moyenne</translation>
    </message>
    <message>
        <source>around average</source>
        <translation>dans la moyenne</translation>
    </message>
    <message>
        <source>weaker</source>
        <translation>plus faible</translation>
    </message>
    <message>
        <source>average</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>stronger</source>
        <translation>plus fort</translation>
    </message>
    <message>
        <source>This is a sample: the judge is simulated, and the text and its writer are invented.</source>
        <translation>Ceci est un exemple&#xa0;: le juge est simulé, le texte et son auteur sont fictifs.</translation>
    </message>
    <message>
        <source>first</source>
        <translation>en premier</translation>
    </message>
    <message>
        <source>second</source>
        <translation>en second</translation>
    </message>
    <message>
        <source>the lowest overall score for each mark: %1</source>
        <translation>le score global minimal de chaque note&#xa0;: %1</translation>
    </message>
    <message>
        <source>the share that gets each mark: %1</source>
        <translation>la part qui reçoit chaque note&#xa0;: %1</translation>
    </message>
    <message>
        <source>a line through the marks that were given by hand</source>
        <translation>une ligne passant par les notes données à la main</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Commentaires pour %1</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your profile</source>
        <translation>Votre profil</translation>
    </message>
    <message>
        <source>Record for %1</source>
        <translation>Dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>From the scores</source>
        <translation>D’après les scores</translation>
    </message>
    <message>
        <source>%1; the 95% interval is %2</source>
        <translation>%1&#xa0;; intervalle à 95&#xa0;%&#xa0;: %2</translation>
    </message>
    <message>
        <source>Marks follow</source>
        <translation>Base des notes</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>500 is average. Each band holds the true score 19 times out of 20, unless the judge is consistently wrong about this text.</source>
        <translation>La moyenne est à 500. Chaque bande contient le vrai score 19 fois sur 20, sauf si le juge se trompe systématiquement sur ce texte.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln comparison(s) behind the scores</source>
        <translation>
            <numerusform>%Ln comparaison à l’origine des scores</numerusform>
            <numerusform>Les %Ln comparaisons à l’origine des scores</numerusform>
        </translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Juge</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Présenté</translation>
    </message>
    <message>
        <source>Other&apos;s score</source>
        <translation>Score de l’autre</translation>
    </message>
    <message>
        <source>Stronger on</source>
        <translation>Plus fort en</translation>
    </message>
    <message>
        <source>Weaker on</source>
        <translation>Plus faible en</translation>
    </message>
    <message>
        <source>Each row is a comparison with another text, which is not named. * marks a difference that the judge called clear. Losing to a strong text costs little, and beating a weak one earns little.</source>
        <translation>Chaque ligne est une comparaison avec un autre texte, qui n’est pas nommé. * signale une différence que le juge a trouvée nette. Perdre face à un texte fort coûte peu, et battre un texte faible rapporte peu.</translation>
    </message>
    <message>
        <source>The rubric</source>
        <translation>La grille</translation>
    </message>
    <message>
        <source>The text, as the judge saw it</source>
        <translation>Le texte, tel que le juge l’a vu</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>Jugé par</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>not frozen, so the scores may still change</source>
        <translation>non figée&#xa0;; les scores peuvent encore changer</translation>
    </message>
    <message>
        <source>Overall score</source>
        <translation>Score global</translation>
    </message>
    <message>
        <source>the weighted mean of the features</source>
        <translation>la moyenne pondérée des critères</translation>
    </message>
    <message>
        <source>from the judge&apos;s overall verdicts</source>
        <translation>d’après les verdicts globaux du juge</translation>
    </message>
    <message>
        <source>Its reliability</source>
        <translation>Sa fiabilité</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Note:</source>
        <translation>Remarque&#xa0;:</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation>Date (UTC)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retirée</translation>
    </message>
    <message>
        <source>%1 (for an earlier text)</source>
        <translation>%1 (pour un texte antérieur)</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>texte caché</translation>
    </message>
    <message>
        <source>Text that a reader cannot see is withheld from the judge: “%1”</source>
        <translation>Un passage invisible pour le lecteur n’est pas transmis au juge&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>addresses the judge</source>
        <translation>s’adresse au juge</translation>
    </message>
    <message>
        <source>It seems to address the judge, who is told not to comply: “%1”</source>
        <translation>Il semble s’adresser au juge, qui a pour instruction de ne pas obéir&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>There is no text in %1.</source>
        <translation>Aucun texte dans %1.</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>scan</translation>
    </message>
    <message>
        <source>Pages of %1 are pictures, which the judge cannot read.</source>
        <translation>Des pages de %1 sont des images, que le juge ne peut pas lire.</translation>
    </message>
    <message>
        <source>password</source>
        <translation>mot de passe</translation>
    </message>
    <message>
        <source>%1 is protected by a password; ask for a copy without one.</source>
        <translation>%1 est protégé par un mot de passe&#xa0;; demandez une copie non protégée.</translation>
    </message>
    <message>
        <source>link</source>
        <translation>lien</translation>
    </message>
    <message>
        <source>%1 is only a link; download what it points to, and import that.</source>
        <translation>%1 n’est qu’un lien&#xa0;; téléchargez sa cible, puis importez-la.</translation>
    </message>
    <message>
        <source>scanner&apos;s text</source>
        <translation>texte numérisé</translation>
    </message>
    <message>
        <source>The text of %1 is a scanner&apos;s reading of a picture; compare the two.</source>
        <translation>Le texte de %1 a été reconnu à partir d’une image numérisée&#xa0;; comparez les deux.</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>garbled</source>
        <translation>altéré</translation>
    </message>
    <message>
        <source>several files</source>
        <translation>plusieurs fichiers</translation>
    </message>
    <message>
        <source>Several files were handed in; this text is from %1.</source>
        <translation>Plusieurs fichiers ont été remis&#xa0;; ce texte provient de %1.</translation>
    </message>
    <message>
        <source>several letters</source>
        <translation>plusieurs lettres</translation>
    </message>
    <message>
        <source>It seems to hold %1 letters. A PDF can be split when it is imported.</source>
        <translation>Il semble contenir %1 lettres. Un PDF peut être découpé lors de l’importation.</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>doublon</translation>
    </message>
    <message>
        <source>Its text is the same as that of “%1”.</source>
        <translation>Son texte est identique à celui de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>near-duplicate</source>
        <translation>quasi-doublon</translation>
    </message>
    <message>
        <source>Its text is much the same as that of “%1”.</source>
        <translation>Son texte est presque identique à celui de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>very short</source>
        <translation>très court</translation>
    </message>
    <message>
        <source>It is very short; the usual number of words is %1.</source>
        <translation>Il est très court&#xa0;; le nombre de mots habituel est de %1.</translation>
    </message>
    <message>
        <source>Items that were compared within their pairs only cannot be ranked.</source>
        <translation>Les textes comparés uniquement au sein de leur paire ne peuvent pas être classés.</translation>
    </message>
    <message>
        <source>not both scored</source>
        <translation>au moins l’un des deux n’a pas de score</translation>
    </message>
    <message>
        <source>a tie within the error bars; the chance that %1 is stronger is %2%</source>
        <translation>ex æquo dans les marges d’erreur&#xa0;; la probabilité que %1 l’emporte est de %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1 is stronger, with a chance of %2%</source>
        <translation>%1 l’emporte, avec une probabilité de %2&#xa0;%</translation>
    </message>
    <message>
        <source>The items have not been rated on “%1” yet.</source>
        <translation>Les textes n’ont pas encore été évalués sur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Traits that foretell %1</source>
        <translation>Traits prédictifs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Left out, because their ratings hardly vary: %1</source>
        <translation>Exclus, car leurs évaluations varient à peine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Does it hold up when used to choose?</source>
        <translation>Le modèle tient-il quand il sert à choisir&#xa0;?</translation>
    </message>
    <message>
        <source>Best of</source>
        <translation>Meilleur parmi</translation>
    </message>
    <message>
        <source>By the model that chose</source>
        <translation>Selon le modèle qui a choisi</translation>
    </message>
    <message>
        <source>By the other</source>
        <translation>Selon l’autre</translation>
    </message>
    <message>
        <source>Two models, from separate halves of the cases. One picks the best of several random items, and both score it, in SDs above the mean. The closer the two columns, the more the choice can be trusted.</source>
        <translation>Deux modèles, issus chacun d’une moitié des cas. L’un choisit le meilleur de plusieurs textes tirés au hasard, et tous deux l’évaluent, en écarts-types au-dessus de la moyenne. Plus les deux colonnes sont proches, plus le choix est fiable.</translation>
    </message>
    <message>
        <source>The highest ranked</source>
        <translation>Les mieux classés</translation>
    </message>
    <message>
        <source>No traits have been selected yet.</source>
        <translation>Aucun trait n’a encore été sélectionné.</translation>
    </message>
    <message>
        <source>Selected from %1 candidates on %2 items. With them, the mean perplexity of “%3” falls from %4 to %5; that took %6 scored tokens.</source>
        <translation>Sélectionnés parmi %1 candidats sur %2 textes. Avec eux, la perplexité moyenne de «&#xa0;%3&#xa0;» passe de %4 à %5&#xa0;; il a fallu évaluer %6 jetons.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>True of</source>
        <translation>Vrai pour</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>non vérifié</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>ajouté par vous</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>A trait&apos;s gain is how far it lowers the perplexity: how much it helps to foretell the texts, beyond the traits above it.</source>
        <translation>Le gain d’un trait est la baisse de perplexité qu’il apporte&#xa0;: ce qu’il ajoute aux traits précédents pour prédire les textes.</translation>
    </message>
    <message>
        <source>Planning comparisons</source>
        <translation>Planification des comparaisons</translation>
    </message>
    <message>
        <source>Nothing was cited as “%1”.</source>
        <translation>Rien n’a été mentionné sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A feature cannot be called “%1”.</source>
        <translation>Un critère ne peut pas s’appeler «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There already is a feature called “%1”.</source>
        <translation>Il existe déjà un critère nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The description of “%1” is longer than the limit of %L2 characters.</source>
        <translation>La description de «&#xa0;%1&#xa0;» dépasse la limite de %L2 caractères.</translation>
    </message>
    <message>
        <source>A weight must be between 0 and a million.</source>
        <translation>Un poids doit se situer entre 0 et un million.</translation>
    </message>
    <message>
        <source>“%1” was not discovered, so it holds no citations.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un critère découvert et ne contient donc aucune mention.</translation>
    </message>
    <message>
        <source>There is no feature called “%1”.</source>
        <translation>Aucun critère ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has been merged into another feature.</source>
        <translation>«&#xa0;%1&#xa0;» a été fusionné dans un autre critère.</translation>
    </message>
    <message>
        <source>let reliability decide on %1</source>
        <translation>le choix selon la fiabilité pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>keep %1</source>
        <translation>la conservation de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>le retrait de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>reword %1</source>
        <translation>la reformulation de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>weigh %1</source>
        <translation>la pondération de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>clear the weights</source>
        <translation>l’effacement des poids</translation>
    </message>
    <message>
        <source>merge %1</source>
        <translation>la fusion de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” cannot be merged with itself.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être fusionné avec lui-même.</translation>
    </message>
    <message>
        <source>“%1” may reflect who a writer is; keep it first if it is to count.</source>
        <translation>«&#xa0;%1&#xa0;» peut refléter l’identité d’un auteur&#xa0;; conservez-le d’abord s’il doit compter.</translation>
    </message>
    <message>
        <source>unmerge %1</source>
        <translation>la séparation de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing has been merged into “%1”.</source>
        <translation>Rien n’a été fusionné dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>split %1</source>
        <translation>la scission de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” is not among the citations of “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des mentions de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>le déplacement de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>l’ajout de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>add a rubric</source>
        <translation>l’ajout d’une grille</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 added features.</source>
        <translation>Cela dépasse la limite de %1 critères ajoutés.</translation>
    </message>
    <message>
        <source>There already is a scale called “%1”; give the new version another name.</source>
        <translation>Il existe déjà une échelle nommée «&#xa0;%1&#xa0;»&#xa0;; donnez un autre nom à la nouvelle version.</translation>
    </message>
    <message>
        <source>“%1” has no verdicts yet; run the comparisons, or drop it.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore de verdicts&#xa0;; lancez les comparaisons ou écartez-le.</translation>
    </message>
    <message>
        <source>There are no scores to freeze.</source>
        <translation>Il n’y a aucun score à figer.</translation>
    </message>
    <message>
        <source>%1 (discovered)</source>
        <translation>%1 (découvert)</translation>
    </message>
    <message>
        <source>Sorting citations</source>
        <translation>Tri des mentions</translation>
    </message>
    <message>
        <source>Finding features</source>
        <translation>Recherche des critères</translation>
    </message>
    <message>
        <source>Checking the judge</source>
        <translation>Vérification du juge</translation>
    </message>
    <message>
        <source>An item cannot be compared with itself.</source>
        <translation>Un texte ne peut pas être comparé à lui-même.</translation>
    </message>
    <message>
        <source>You have not judged any pair.</source>
        <translation>Vous n’avez jugé aucune paire.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Calcul des scores</translation>
    </message>
    <message>
        <source>“%1” comes from imported verdicts, so the judge cannot add to it.</source>
        <translation>«&#xa0;%1&#xa0;» provient de verdicts importés&#xa0;; le juge ne peut donc pas le compléter.</translation>
    </message>
    <message>
        <source>“%1” is kept out of the rubric; keep it first.</source>
        <translation>«&#xa0;%1&#xa0;» est hors grille&#xa0;; conservez-le d’abord.</translation>
    </message>
    <message>
        <source>The scores rest on imported features only, so the judge cannot add to them.</source>
        <translation>Les scores ne reposent que sur des critères importés&#xa0;; le juge ne peut donc pas les compléter.</translation>
    </message>
    <message>
        <source>An item that has no text, or is left out, cannot be compared.</source>
        <translation>Un texte vide ou exclu ne peut pas être comparé.</translation>
    </message>
    <message>
        <source>the simulated judge reads only the sample&apos;s letters</source>
        <translation>le juge simulé ne lit que les lettres de l’exemple</translation>
    </message>
    <message>
        <source>Proposing traits</source>
        <translation>Proposition de traits</translation>
    </message>
    <message>
        <source>Checking traits</source>
        <translation>Vérification des traits</translation>
    </message>
    <message>
        <source>Rating traits</source>
        <translation>Évaluation des traits</translation>
    </message>
    <message>
        <source>Describing the traits&apos; extremes</source>
        <translation>Description des extrêmes des traits</translation>
    </message>
    <message>
        <source>Selecting trait %1 of up to %2</source>
        <translation>Sélection du trait %1 sur %2 au plus</translation>
    </message>
    <message>
        <source>Import the texts.</source>
        <translation>Importez les textes.</translation>
    </message>
    <message>
        <source>Describe the task, and choose the judge.</source>
        <translation>Décrivez la consigne et choisissez le juge.</translation>
    </message>
    <message>
        <source>Check the cost, and start comparing.</source>
        <translation>Vérifiez le coût et lancez les comparaisons.</translation>
    </message>
    <message>
        <source>Finish the comparisons.</source>
        <translation>Terminez les comparaisons.</translation>
    </message>
    <message>
        <source>Check the rubric and the scores, then freeze them.</source>
        <translation>Vérifiez la grille et les scores, puis figez-les.</translation>
    </message>
    <message numerus="yes">
        <source>Score %Ln late item(s).</source>
        <translation>
            <numerusform>Évaluez %Ln texte tardif.</numerusform>
            <numerusform>Évaluez %Ln textes tardifs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand back the marks and the feedback.</source>
        <translation>Restituez les notes et les commentaires.</translation>
    </message>
    <message>
        <source>Export the scores.</source>
        <translation>Exportez les scores.</translation>
    </message>
    <message>
        <source>Mark a few essays yourself, and the rest will follow.</source>
        <translation>Notez vous-même quelques copies, et les autres suivront.</translation>
    </message>
    <message>
        <source>Draw up the shortlist.</source>
        <translation>Établissez la présélection.</translation>
    </message>
    <message>
        <source>The context&apos;s length</source>
        <translation>La longueur du contexte</translation>
    </message>
    <message>
        <source>The number of calls at once</source>
        <translation>Le nombre d’appels simultanés</translation>
    </message>
    <message>
        <source>The limit on an answer&apos;s tokens</source>
        <translation>La limite de jetons d’une réponse</translation>
    </message>
    <message>
        <source>The cost cap</source>
        <translation>Le plafond de coût</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>The minimum reliability</source>
        <translation>La fiabilité minimale</translation>
    </message>
    <message>
        <source>The target reliability</source>
        <translation>La fiabilité visée</translation>
    </message>
    <message>
        <source>There is no estimator “%1”; choose calibrated or paper.</source>
        <translation>Il n’existe pas d’estimateur «&#xa0;%1&#xa0;»&#xa0;; choisissez calibrated ou paper.</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3.</source>
        <translation>%1 doit se situer entre %2 et %3.</translation>
    </message>
    <message>
        <source>set the threshold to %1</source>
        <translation>le réglage du seuil à %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) for an earlier model, task or text will be kept but not counted.</source>
        <translation>
            <numerusform>%Ln réponse liée à un ancien modèle, une ancienne consigne ou un ancien texte sera conservée, mais ne comptera pas.</numerusform>
            <numerusform>%Ln réponses liées à un ancien modèle, une ancienne consigne ou un ancien texte seront conservées, mais ne compteront pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing, round %1</source>
        <translation>Comparaison, tour %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) queued; export them to a request file, import the answers, and run this step again.</source>
        <translation>
            <numerusform>%Ln requête en attente&#xa0;; exportez-la dans un fichier de requêtes, importez la réponse, puis relancez cette étape.</numerusform>
            <numerusform>%Ln requêtes en attente&#xa0;; exportez-les dans un fichier de requêtes, importez les réponses, puis relancez cette étape.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was sent: the model&apos;s context of %1 tokens is too short for %Ln request(s), and the longest (%2) needs about %3; use a longer context, or choose to skip what is too long (--skip-too-long).</source>
        <translation>
            <numerusform>Rien n’a été envoyé&#xa0;: le contexte du modèle, de %1 jetons, est trop court pour %Ln requête (%2), qui en demande environ %3&#xa0;; utilisez un contexte plus long ou choisissez d’ignorer ce qui est trop long (--skip-too-long).</numerusform>
            <numerusform>Rien n’a été envoyé&#xa0;: le contexte du modèle, de %1 jetons, est trop court pour %Ln requêtes, dont la plus longue (%2) en demande environ %3&#xa0;; utilisez un contexte plus long ou choisissez d’ignorer ce qui est trop long (--skip-too-long).</numerusform>
        </translation>
    </message>
    <message>
        <source>grouping</source>
        <translation>regroupement</translation>
    </message>
    <message>
        <source>it needs about %1 tokens, and the model&apos;s context has %2</source>
        <translation>il faut environ %1 jetons, et le contexte du modèle en compte %2</translation>
    </message>
    <message>
        <source>%1 is a project&apos;s name; export to another file.</source>
        <translation>%1 est un nom de projet&#xa0;; exportez vers un autre fichier.</translation>
    </message>
    <message>
        <source>Every scored item has its feedback.</source>
        <translation>Tous les textes évalués ont leurs commentaires.</translation>
    </message>
    <message numerus="yes">
        <source>Feedback to draft for %Ln item(s).</source>
        <translation>
            <numerusform>Commentaires à rédiger pour %Ln texte.</numerusform>
            <numerusform>Commentaires à rédiger pour %Ln textes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted feedback for %Ln item(s). Read it before you hand it out.</source>
        <translation>
            <numerusform>Commentaires rédigés pour %Ln texte. Lisez-les avant de les distribuer.</numerusform>
            <numerusform>Commentaires rédigés pour %Ln textes. Lisez-les avant de les distribuer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing feedback sheets</source>
        <translation>Création des fiches de commentaires</translation>
    </message>
    <message numerus="yes">
        <source>Wrote feedback sheets for %Ln item(s) to %1.</source>
        <translation>
            <numerusform>Fiches de commentaires créées pour %Ln texte dans %1.</numerusform>
            <numerusform>Fiches de commentaires créées pour %Ln textes dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the filled gradebook under another name, so that the exported one stays as a backup.</source>
        <translation>Enregistrez le carnet de notes rempli sous un autre nom, pour garder l’original comme sauvegarde.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 with %Ln grade(s) filled in.</source>
        <translation>
            <numerusform>%1 enregistré avec %Ln note reportée.</numerusform>
            <numerusform>%1 enregistré avec %Ln notes reportées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote the report and its tables to %1.</source>
        <translation>Le rapport et ses tableaux ont été écrits dans %1.</translation>
    </message>
    <message>
        <source>A batch is still open, and its answers may be about this person; finish or cancel it first.</source>
        <translation>Un lot est encore en cours, et ses réponses peuvent concerner cette personne&#xa0;; terminez-le ou annulez-le d’abord.</translation>
    </message>
    <message>
        <source>“%1” has the same text, and keeps it; erase that item too if it is the same person&apos;s.</source>
        <translation>«&#xa0;%1&#xa0;» a le même texte et le conserve&#xa0;; effacez aussi cet élément s’il est de la même personne.</translation>
    </message>
    <message numerus="yes">
        <source>Erased %Ln item(s) from this file. Copies of it, exports and the original documents are as they were.</source>
        <translation>
            <numerusform>%Ln texte effacé de ce fichier. Les copies du fichier, les exports et les documents d’origine restent inchangés.</numerusform>
            <numerusform>%Ln textes effacés de ce fichier. Les copies du fichier, les exports et les documents d’origine restent inchangés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ignoré&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>The project keeps %Ln earlier item(s) that the source no longer has.</source>
        <translation>
            <numerusform>Le projet conserve %Ln ancien texte que la source ne contient plus.</numerusform>
            <numerusform>Le projet conserve %Ln anciens textes que la source ne contient plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review the items: %Ln is/are flagged.</source>
        <translation>
            <numerusform>Vérifiez les textes&#xa0;: %Ln est signalé.</numerusform>
            <numerusform>Vérifiez les textes&#xa0;: %Ln sont signalés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln item(s).</source>
        <translation>
            <numerusform>%Ln texte ajouté.</numerusform>
            <numerusform>%Ln textes ajoutés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln item(s); a judge&apos;s answers about an earlier text no longer count.</source>
        <translation>
            <numerusform>%Ln texte mis à jour&#xa0;; les réponses d’un juge sur une version antérieure ne comptent plus.</numerusform>
            <numerusform>%Ln textes mis à jour&#xa0;; les réponses d’un juge sur une version antérieure ne comptent plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln item(s) unchanged.</source>
        <translation>
            <numerusform>%Ln texte inchangé.</numerusform>
            <numerusform>%Ln textes inchangés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as they hold no verdicts: %1.</source>
        <translation>Colonnes ignorées, faute de verdicts&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln comparison(s).</source>
        <translation>
            <numerusform>%Ln comparaison ajoutée.</numerusform>
            <numerusform>%Ln comparaisons ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced this file&apos;s earlier verdicts with %Ln comparison(s).</source>
        <translation>
            <numerusform>Les anciens verdicts de ce fichier ont été remplacés par %Ln comparaison.</numerusform>
            <numerusform>Les anciens verdicts de ce fichier ont été remplacés par %Ln comparaisons.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project already has these verdicts.</source>
        <translation>Le projet contient déjà ces verdicts.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) for repeating another, lacking a text or having the same one twice.</source>
        <translation>
            <numerusform>%Ln ligne ignorée&#xa0;: doublon, texte manquant ou deux fois le même texte.</numerusform>
            <numerusform>%Ln lignes ignorées&#xa0;: doublon, texte manquant ou deux fois le même texte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln pair(s), and added %L1 items.</source>
        <translation>
            <numerusform>%Ln paire lue&#xa0;; textes ajoutés&#xa0;: %L1.</numerusform>
            <numerusform>%Ln paires lues&#xa0;; textes ajoutés&#xa0;: %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No item has the id %1.</source>
        <translation>Aucun texte n’a l’identifiant %1.</translation>
    </message>
    <message numerus="yes">
        <source>Attached %1 to %Ln item(s). No judge sees them.</source>
        <translation>
            <numerusform>Colonnes jointes à %Ln texte&#xa0;: %1. Aucun juge ne les voit.</numerusform>
            <numerusform>Colonnes jointes à %Ln textes&#xa0;: %1. Aucun juge ne les voit.</numerusform>
        </translation>
    </message>
    <message>
        <source>A second opinion needs comparisons by a judge behind an endpoint; run those first.</source>
        <translation>Un second avis nécessite des comparaisons faites par un juge doté d’un point d’accès&#xa0;; lancez-les d’abord.</translation>
    </message>
    <message>
        <source>A second opinion needs another model than the judge, and at least one pair.</source>
        <translation>Un second avis nécessite un autre modèle que le juge, et au moins une paire.</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>A second opinion can only be asked for live, not in a batch or a file.</source>
        <translation>Un second avis ne peut être demandé qu’en direct, ni par lot ni par fichier.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Foretelling %1</source>
        <translation>Prédiction&#xa0;: %1</translation>
    </message>
    <message>
        <source>Testing the judge</source>
        <translation>Test du juge</translation>
    </message>
    <message>
        <source>The test comparison failed: %1.</source>
        <translation>La comparaison de test a échoué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” works: it answered a test comparison in %2 s.</source>
        <translation>«&#xa0;%1&#xa0;» fonctionne&#xa0;: il a répondu à une comparaison de test en %2&#xa0;s.</translation>
    </message>
    <message>
        <source>“%1” answered a test comparison in %2 s, but preferred the plainly worse text; it may judge badly.</source>
        <translation>«&#xa0;%1&#xa0;» a répondu à une comparaison de test en %2&#xa0;s, mais a préféré le texte nettement moins bon&#xa0;; il risque de mal juger.</translation>
    </message>
    <message>
        <source>No batch is open.</source>
        <translation>Aucun lot n’est en cours.</translation>
    </message>
    <message>
        <source>The batches are closed, and the answers that they already had are saved.</source>
        <translation>Les lots sont clos, et les réponses déjà obtenues sont enregistrées.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln request(s) to %1.</source>
        <translation>
            <numerusform>%Ln requête écrite dans %1.</numerusform>
            <numerusform>%Ln requêtes écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answers no request of this project.</source>
        <translation>%1 ne répond à aucune requête de ce projet.</translation>
    </message>
    <message>
        <source>%1 holds no answers: each line needs a “custom_id” and a “response”.</source>
        <translation>%1 ne contient aucune réponse&#xa0;: chaque ligne doit avoir «&#xa0;custom_id&#xa0;» et «&#xa0;response&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln unreadable line(s), starting with line %1.</source>
        <translation>
            <numerusform>%Ln ligne illisible ignorée&#xa0;: la ligne %1.</numerusform>
            <numerusform>%Ln lignes illisibles ignorées, à commencer par la ligne %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) meant for another project.</source>
        <translation>
            <numerusform>%Ln ligne destinée à un autre projet a été ignorée.</numerusform>
            <numerusform>%Ln lignes destinées à un autre projet ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers: %L1 new, %L2 failed, %L3 already here.</source>
        <translation>Réponses nouvelles&#xa0;: %L1&#xa0;; en échec&#xa0;: %L2&#xa0;; déjà présentes&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>No judge has been chosen; give a provider or an endpoint, and a model.</source>
        <translation>Aucun juge n’a été choisi&#xa0;; indiquez un fournisseur ou un point d’accès, et un modèle.</translation>
    </message>
    <message>
        <source>This project would send its texts to %1, which you have not chosen on this computer; give it yourself to confirm it.</source>
        <translation>Ce projet enverrait ses textes à %1, que vous n’avez pas choisi sur cet ordinateur&#xa0;; indiquez-le vous-même pour confirmer.</translation>
    </message>
    <message>
        <source>The price of “%1” is unknown, so the cost cap cannot be kept; enter its price first (prices set).</source>
        <translation>Le prix de «&#xa0;%1&#xa0;» est inconnu, si bien que le plafond de coût ne peut pas être respecté&#xa0;; saisissez d’abord son prix (prices set).</translation>
    </message>
    <message>
        <source>This needs a judge behind an endpoint.</source>
        <translation>Il faut un juge doté d’un point d’accès.</translation>
    </message>
    <message>
        <source>No model has been chosen.</source>
        <translation>Aucun modèle n’a été choisi.</translation>
    </message>
    <message>
        <source>Pairmark cannot send batches to this provider; use a request file instead.</source>
        <translation>Pairmark ne peut pas envoyer de lots à ce fournisseur&#xa0;; utilisez plutôt un fichier de requêtes.</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a GGUF model file.</source>
        <translation>%1 est introuvable, ou n’est pas un fichier de modèle GGUF.</translation>
    </message>
    <message>
        <source>This judge&apos;s provider has no embeddings; clear the embedding model.</source>
        <translation>Le fournisseur de ce juge ne propose pas d’embeddings&#xa0;; retirez le modèle d’embeddings.</translation>
    </message>
    <message>
        <source>Embeddings cannot go into a request file; clear the embedding model.</source>
        <translation>Les embeddings ne peuvent pas passer par un fichier de requêtes&#xa0;; retirez le modèle d’embeddings.</translation>
    </message>
    <message>
        <source>%1 could be a score or an item; write %1.0 for the score, or @%1 for the item.</source>
        <translation>%1 peut désigner un score ou un texte&#xa0;; écrivez %1.0 pour le score, ou @%1 pour le texte.</translation>
    </message>
    <message>
        <source>A boundary is a score, not points, and the scores run from %1 to %2; “%3” is far outside.</source>
        <translation>Une borne est un score, pas un nombre de points, et les scores vont de %1 à %2&#xa0;; «&#xa0;%3&#xa0;» en est très loin.</translation>
    </message>
    <message>
        <source>“%1” has no score, so it cannot be a boundary.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de score et ne peut donc pas servir de borne.</translation>
    </message>
    <message>
        <source>The rule “%1” cannot be used. %2</source>
        <translation>La règle «&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>change the marking</source>
        <translation>la modification de la notation</translation>
    </message>
    <message>
        <source>You gave %1 the mark %2, which would be out of range; change that first.</source>
        <translation>Vous avez donné à %1 la note %2, qui sortirait de la plage&#xa0;; modifiez-la d’abord.</translation>
    </message>
    <message>
        <source>give a mark</source>
        <translation>l’attribution d’une note</translation>
    </message>
    <message>
        <source>An override needs a reason, of at most %L1 characters.</source>
        <translation>Une correction manuelle nécessite un motif, de %L1 caractères au plus.</translation>
    </message>
    <message>
        <source>“%1” has no override to withdraw.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucune correction manuelle à retirer.</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>Dissertations</translation>
    </message>
    <message>
        <source>Marks, feedback sheets and a filled gradebook</source>
        <translation>Notes, fiches de commentaires et carnet de notes rempli</translation>
    </message>
    <message>
        <source>Essays by 15-year-olds on whether schools should offer classes from home.</source>
        <translation>Dissertations d’élèves de 15 ans&#xa0;: l’école doit-elle proposer des cours à distance&#xa0;?</translation>
    </message>
    <message>
        <source>Cover letters</source>
        <translation>Lettres de motivation</translation>
    </message>
    <message>
        <source>A shortlist, and a record for an audit</source>
        <translation>Une présélection et un dossier d’audit</translation>
    </message>
    <message>
        <source>Cover letters for a warehouse supervisor, who leads a team of six and plans the deliveries.</source>
        <translation>Lettres de motivation pour un poste de responsable d’entrepôt, qui encadre six personnes et planifie les livraisons.</translation>
    </message>
    <message>
        <source>Other texts</source>
        <translation>Autres textes</translation>
    </message>
    <message>
        <source>Scores and traits for any pile of texts</source>
        <translation>Scores et traits pour tout ensemble de textes</translation>
    </message>
    <message>
        <source>Product reviews, which should help a buyer to decide.</source>
        <translation>Avis sur des produits, censés aider un acheteur à se décider.</translation>
    </message>
    <message>
        <source>There is no preset “%1”; choose essays, letters or other.</source>
        <translation>Il n’existe pas de préréglage «&#xa0;%1&#xa0;»&#xa0;; choisissez essays, letters ou other.</translation>
    </message>
    <message>
        <source>%1 That is about %2 tokens. Nothing is sent: the requests wait for a file.</source>
        <translation>%1 Cela représente environ %2 jetons. Rien n’est envoyé&#xa0;: les requêtes attendent d’être exportées dans un fichier.</translation>
    </message>
    <message>
        <source>%1 The simulated judge makes them on this computer, for free.</source>
        <translation>%1 Le juge simulé s’en charge sur cet ordinateur, gratuitement.</translation>
    </message>
    <message>
        <source>The task and the texts, less the names and contact details found in them, go to “%1” at %2.</source>
        <translation>La consigne et les textes, sans les noms et coordonnées qui y ont été repérés, sont envoyés à «&#xa0;%1&#xa0;» sur %2.</translation>
    </message>
    <message>
        <source>Nothing leaves this computer.</source>
        <translation>Rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>the model&apos;s price is unknown</source>
        <translation>le prix du modèle est inconnu</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>free</source>
        <translation>gratuit</translation>
    </message>
    <message>
        <source>up to a day</source>
        <translation>jusqu’à un jour</translation>
    </message>
    <message>
        <source>roughly %1</source>
        <translation>à peu près %1</translation>
    </message>
    <message>
        <source>%1 %2 That is about %3 tokens (%4), and takes %5.</source>
        <translation>%1 %2 Cela représente environ %3 jetons (%4) et prend %5.</translation>
    </message>
    <message>
        <source>No comparisons are missing.</source>
        <translation>Il ne manque aucune comparaison.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln late item(s) to score.</source>
        <translation>
            <numerusform>%Ln texte tardif à évaluer.</numerusform>
            <numerusform>%Ln textes tardifs à évaluer.</numerusform>
        </translation>
    </message>
    <message>
        <source>clearly stronger</source>
        <translation>nettement plus fort</translation>
    </message>
    <message>
        <source>clearly weaker</source>
        <translation>nettement plus faible</translation>
    </message>
    <message>
        <source>slightly stronger</source>
        <translation>un peu plus fort</translation>
    </message>
    <message>
        <source>slightly weaker</source>
        <translation>un peu plus faible</translation>
    </message>
    <message>
        <source>an anchor of the scale</source>
        <translation>un texte de référence de l’échelle</translation>
    </message>
    <message>
        <source>an erased item</source>
        <translation>un texte effacé</translation>
    </message>
    <message>
        <source>This item was</source>
        <translation>Ce texte était</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparé à</translation>
    </message>
    <message>
        <source>Whose score is</source>
        <translation>Dont le score est</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Verdicts</translation>
    </message>
    <message>
        <source>no verdicts of its own</source>
        <translation>aucun verdict propre</translation>
    </message>
    <message>
        <source>stronger in %1 of %2</source>
        <translation>plus fort %1 fois sur %2</translation>
    </message>
    <message>
        <source>“%1” is not in the rubric.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans la grille.</translation>
    </message>
    <message>
        <source>The judge needs a task: a sentence or two on what the texts are for.</source>
        <translation>Le juge a besoin d’une consigne&#xa0;: une phrase ou deux sur le but des textes.</translation>
    </message>
    <message>
        <source>With discovery off there is nothing to ask; add a feature of your own.</source>
        <translation>Sans découverte de critères, il n’y a rien à demander&#xa0;; ajoutez votre propre critère.</translation>
    </message>
    <message>
        <source>With %1 items, each can have only %2 different comparisons.</source>
        <translation>Avec %1 textes, chacun ne peut avoir que %2 comparaisons différentes.</translation>
    </message>
    <message>
        <source>Some citations have not been grouped yet, and do not count until they are.</source>
        <translation>Certaines mentions ne sont pas encore regroupées et ne comptent pas d’ici là.</translation>
    </message>
    <message>
        <source>There is nothing to score yet; compare the items, or import verdicts.</source>
        <translation>Il n’y a encore rien à évaluer&#xa0;; comparez les textes ou importez des verdicts.</translation>
    </message>
    <message>
        <source>The number of further comparisons must be between 1 and 1000.</source>
        <translation>Le nombre de comparaisons supplémentaires doit se situer entre 1 et 1000.</translation>
    </message>
    <message>
        <source>These items are compared within their pairs only, so there is nothing more to ask.</source>
        <translation>Ces textes ne sont comparés qu’au sein de leur paire&#xa0;; il n’y a donc rien de plus à demander.</translation>
    </message>
    <message>
        <source>The scores are another judge&apos;s or task&apos;s; run the comparisons first.</source>
        <translation>Les scores viennent d’un autre juge ou d’une autre consigne&#xa0;; lancez d’abord les comparaisons.</translation>
    </message>
    <message>
        <source>This was bought before and not finished, so nothing more is bought.</source>
        <translation>Cet achat a déjà été lancé sans être terminé&#xa0;; rien de plus n’est acheté.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) got no usable answer (%1); run again to retry.</source>
        <translation>
            <numerusform>%Ln comparaison n’a pas reçu de réponse exploitable (%1)&#xa0;; relancez pour réessayer.</numerusform>
            <numerusform>%Ln comparaisons n’ont pas reçu de réponse exploitable (%1)&#xa0;; relancez pour réessayer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds other work than the sample; move it, or choose another folder.</source>
        <translation>%1 contient un autre travail que l’exemple&#xa0;; déplacez-le ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>There is no scale to score on yet; freeze the scores first.</source>
        <translation>Il n’y a pas encore d’échelle sur laquelle évaluer&#xa0;; figez d’abord les scores.</translation>
    </message>
    <message>
        <source>The scale “%1” rests on imported verdicts alone; import the items&apos; texts, choose a task and a judge, and freeze a new version.</source>
        <translation>L’échelle «&#xa0;%1&#xa0;» ne repose que sur des verdicts importés&#xa0;; importez les textes, choisissez une consigne et un juge, puis figez une nouvelle version.</translation>
    </message>
    <message>
        <source>The scale “%1” was made with “%2”; go back to that judge, or compare again and freeze a new version.</source>
        <translation>L’échelle «&#xa0;%1&#xa0;» a été établie avec «&#xa0;%2&#xa0;»&#xa0;; revenez à ce juge, ou refaites les comparaisons et figez une nouvelle version.</translation>
    </message>
    <message>
        <source>Nothing was scored, because the judge has drifted since the freeze: on anchors it agrees with the scale %1% of the time (%2% expected) and picks the first text %3% of the time (%4% expected); compare again and freeze a new version.</source>
        <translation>Rien n’a été évalué, car le juge a dérivé depuis que l’échelle a été figée&#xa0;: sur les textes de référence, il concorde avec elle dans %1&#xa0;% des cas (attendu&#xa0;: %2&#xa0;%) et choisit le premier texte dans %3&#xa0;% des cas (attendu&#xa0;: %4&#xa0;%)&#xa0;; refaites les comparaisons et figez une nouvelle version.</translation>
    </message>
    <message>
        <source>Some citations have not been grouped; finish the run before freezing.</source>
        <translation>Certaines mentions ne sont pas regroupées&#xa0;; terminez l’exécution avant de figer.</translation>
    </message>
    <message>
        <source>These scores are already frozen as “%1”.</source>
        <translation>Ces scores sont déjà figés sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Froze the overall score and %n feature(s) as “%1”.</source>
        <translation>
            <numerusform>Le score global et %n critère ont été figés sous le nom «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Le score global et %n critères ont été figés sous le nom «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no frozen scale.</source>
        <translation>%1 n’a pas d’échelle figée.</translation>
    </message>
    <message>
        <source>There is no scale called “%1”.</source>
        <translation>Aucune échelle ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Comparisons: %L1 answered, %L2 pending, %L3 failed</source>
        <translation>Comparaisons&#xa0;: %L1 avec réponse, %L2 en attente, %L3 en échec</translation>
    </message>
    <message>
        <source>%1, %L2 set aside</source>
        <translation>%1, %L2 de côté</translation>
    </message>
    <message>
        <source>%1; %L2 in an open batch</source>
        <translation>%1&#xa0;; %L2 dans un lot en cours</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Coût&#xa0;: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Items: %L1</source>
        <translation>Textes&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1 in, %L2 out</source>
        <translation>Jetons&#xa0;: %L1 en entrée, %L2 en sortie</translation>
    </message>
    <message>
        <source>Citations: %L1, of which %L2 still to group</source>
        <translation>Mentions&#xa0;: %L1, dont %L2 encore à regrouper</translation>
    </message>
    <message>
        <source>Features: %L1</source>
        <translation>Critères&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Frozen scales: %1</source>
        <translation>Échelles figées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Étape suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>This project names %1 for traits, which you have not chosen on this computer; give it yourself to confirm it.</source>
        <translation>Ce projet désigne pour les traits %1, que vous n’avez pas choisi sur cet ordinateur&#xa0;; indiquez-le vous-même pour confirmer.</translation>
    </message>
    <message>
        <source>Selecting traits needs a model that gives the probability of a text, which chat services do not; choose as the scorer a small GGUF model file, or a model on a vLLM server.</source>
        <translation>La sélection des traits nécessite un modèle qui donne la probabilité d’un texte, ce que ne font pas les services de chat&#xa0;; choisissez comme modèle d’évaluation un petit fichier GGUF, ou un modèle sur un serveur vLLM.</translation>
    </message>
    <message>
        <source>The texts are then scored on this computer.</source>
        <translation>Les textes sont ensuite évalués sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The texts then go to “%1” at %2 to be scored, many times over; that is not in the estimate, but counts against the cost cap.</source>
        <translation>Les textes sont ensuite envoyés de nombreuses fois à «&#xa0;%1&#xa0;» sur %2 pour être évalués&#xa0;; cela ne figure pas dans l’estimation, mais compte dans le plafond de coût.</translation>
    </message>
    <message>
        <source>Scoring cannot go into a request file; choose a GGUF model file as the scorer.</source>
        <translation>L’évaluation ne peut pas passer par un fichier de requêtes&#xa0;; choisissez un fichier GGUF comme modèle d’évaluation.</translation>
    </message>
    <message>
        <source>Finding traits needs an embedding model; choose as the embedder a GGUF file, or a model at the judge&apos;s endpoint.</source>
        <translation>La recherche de traits nécessite un modèle d’embeddings&#xa0;; choisissez un fichier GGUF, ou un modèle au point d’accès du juge.</translation>
    </message>
    <message>
        <source>The number of traits</source>
        <translation>Le nombre de traits</translation>
    </message>
    <message>
        <source>The size of the sample</source>
        <translation>La taille de l’échantillon</translation>
    </message>
    <message>
        <source>The number of texts to contrast with</source>
        <translation>Le nombre de textes à confronter</translation>
    </message>
    <message>
        <source>The number of proposals for each item</source>
        <translation>Le nombre de propositions par texte</translation>
    </message>
    <message>
        <source>The number of candidates</source>
        <translation>Le nombre de candidats</translation>
    </message>
    <message>
        <source>The number of traits in a call</source>
        <translation>Le nombre de traits par appel</translation>
    </message>
    <message>
        <source>The least share that a trait is true of</source>
        <translation>La part minimale de textes ayant un trait</translation>
    </message>
    <message>
        <source>The number of words to score</source>
        <translation>Le nombre de mots à évaluer</translation>
    </message>
    <message>
        <source>The shortlist&apos;s size</source>
        <translation>La taille de la présélection</translation>
    </message>
    <message>
        <source>“%1” is not of the form COLUMN=VALUE.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme COLONNE=VALEUR.</translation>
    </message>
    <message>
        <source>Finding traits needs at least %1 items with text, and there are %2.</source>
        <translation>La recherche de traits nécessite au moins %1 textes non vides, et il y en a %2.</translation>
    </message>
    <message>
        <source>There are no traits yet; find some, or add your own.</source>
        <translation>Il n’y a pas encore de traits&#xa0;; cherchez-en ou ajoutez les vôtres.</translation>
    </message>
    <message>
        <source>A trait&apos;s number</source>
        <translation>Le numéro d’un trait</translation>
    </message>
    <message numerus="yes">
        <source>Up to %Ln call(s) to propose and check traits, less any already answered.</source>
        <translation>
            <numerusform>Jusqu’à %Ln appel pour proposer et vérifier des traits, sauf s’il a déjà sa réponse.</numerusform>
            <numerusform>Jusqu’à %Ln appels pour proposer et vérifier des traits, moins ceux qui ont déjà leur réponse.</numerusform>
        </translation>
    </message>
    <message>
        <source>No answers are missing.</source>
        <translation>Il ne manque aucune réponse.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s) to make.</source>
        <translation>
            <numerusform>%Ln appel à faire.</numerusform>
            <numerusform>%Ln appels à faire.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of characters in a trait</source>
        <translation>Le nombre de caractères d’un trait</translation>
    </message>
    <message>
        <source>“%1” was selected, and the later traits&apos; gains rest on it, so it cannot be removed.</source>
        <translation>«&#xa0;%1&#xa0;» a été sélectionné, et les gains des traits suivants en dépendent&#xa0;; il ne peut donc pas être retiré.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln trait(s) to the rubric; run the comparisons for scores.</source>
        <translation>
            <numerusform>%Ln trait ajouté à la grille&#xa0;; lancez les comparaisons pour obtenir des scores.</numerusform>
            <numerusform>%Ln traits ajoutés à la grille&#xa0;; lancez les comparaisons pour obtenir des scores.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no such change.</source>
        <translation>Il n’y a aucune modification de ce type.</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Vous avez annulé %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Vous avez rétabli %1.</translation>
    </message>
    <message numerus="yes">
        <source>At %1, the rubric would have %n feature(s).</source>
        <translation>
            <numerusform>À %1, la grille aurait %n critère.</numerusform>
            <numerusform>À %1, la grille aurait %n critères.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would lose %1.</source>
        <translation>Elle perdrait %1.</translation>
    </message>
    <message>
        <source>It would gain %1.</source>
        <translation>Elle gagnerait %1.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Enregistrer le graphique</translation>
    </message>
    <message>
        <source>PNG pictures (*.png);;SVG drawings (*.svg);;PDF documents (*.pdf)</source>
        <translation>Images PNG (*.png);;Dessins SVG (*.svg);;Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A chart&apos;s name must end in .png, .svg or .pdf, and %1 does not.</source>
        <translation>Le nom d’un graphique doit finir par .png, .svg ou .pdf, ce qui n’est pas le cas de %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>How the features go together</source>
        <translation>Liens entre les critères</translation>
    </message>
    <message>
        <source>The map needs two features in the rubric.</source>
        <translation>La carte nécessite deux critères dans la grille.</translation>
    </message>
    <message>
        <source>The larger a blue square, the more two features go together. An orange circle means that one is high when the other is low.</source>
        <translation>Plus un carré bleu est grand, plus deux critères vont de pair. Un cercle orange signifie que l’un est élevé quand l’autre est bas.</translation>
    </message>
    <message>
        <source>Chart of the scores</source>
        <translation>Graphique des scores</translation>
    </message>
    <message>
        <source>Score (500 is average)</source>
        <translation>Score (moyenne&#xa0;: 500)</translation>
    </message>
    <message>
        <source>%1 of the %L2 items, from weakest to strongest</source>
        <translation>%1 des %L2 textes, du plus faible au plus fort</translation>
    </message>
    <message>
        <source>Items from weakest to strongest, with 95% intervals</source>
        <translation>Textes du plus faible au plus fort, avec intervalles à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Show all…</source>
        <translation>Tout afficher…</translation>
    </message>
    <message>
        <source>Pairmark projects (*.pairmark)</source>
        <translation>Projets Pairmark (*.pairmark)</translation>
    </message>
    <message>
        <source>Pairmark</source>
        <translation>Pairmark</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>Enregi&amp;strer…</translation>
    </message>
    <message>
        <source>CSV tables (*.csv);;Excel workbooks (*.xlsx)</source>
        <translation>Tableaux CSV (*.csv);;Classeurs Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf);;Web pages (*.html)</source>
        <translation>Documents PDF (*.pdf);;Pages web (*.html)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation>%1 rempli</translation>
    </message>
    <message>
        <source>Save the filled gradebook</source>
        <translation>Enregistrer le carnet de notes rempli</translation>
    </message>
    <message>
        <source>Fill in the gradebook</source>
        <translation>Remplir le carnet de notes</translation>
    </message>
    <message>
        <source>Choose the assignment</source>
        <translation>Choisir le devoir</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>&amp;Replace the grades that are already there</source>
        <translation>&amp;Remplacer les notes déjà présentes</translation>
    </message>
    <message>
        <source>&amp;Save a filled copy…</source>
        <translation>&amp;Enregistrer une copie remplie…</translation>
    </message>
    <message>
        <source>Choose the exported gradebook</source>
        <translation>Choisir le carnet de notes exporté</translation>
    </message>
    <message>
        <source>Gradebooks (*.csv *.tsv *.xls *.txt)</source>
        <translation>Carnets de notes (*.csv *.tsv *.xls *.txt)</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>modifiés</translation>
    </message>
    <message>
        <source>drafted</source>
        <translation>rédigés</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>Each sheet is about that writer&apos;s text alone, and every quotation is checked against it. Read them before they go out.</source>
        <translation>Chaque fiche ne porte que sur le texte de son auteur, et chaque citation y est vérifiée. Lisez les fiches avant de les distribuer.</translation>
    </message>
    <message>
        <source>Feedback sheet</source>
        <translation>Fiche de commentaires</translation>
    </message>
    <message>
        <source>Record for an appeal</source>
        <translation>Dossier de recours</translation>
    </message>
    <message>
        <source>&amp;Edit the feedback…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Sa&amp;ve this…</source>
        <translation>Enregi&amp;strer…</translation>
    </message>
    <message>
        <source>Which report</source>
        <translation>Choix du rapport</translation>
    </message>
    <message>
        <source>Fill in the &amp;gradebook…</source>
        <translation>Remplir le carnet de &amp;notes…</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Rédiger</translation>
    </message>
    <message>
        <source>Choose a folder for the sheets</source>
        <translation>Choisir un dossier pour les fiches</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>What sways the judge, and what the features foretell.</source>
        <translation>Ce qui influence le juge, et ce que les critères prédisent.</translation>
    </message>
    <message>
        <source>The &amp;judge</source>
        <translation>Le &amp;juge</translation>
    </message>
    <message>
        <source>&amp;Attach a table of outcomes…</source>
        <translation>Joindre un &amp;tableau de résultats…</translation>
    </message>
    <message>
        <source>&amp;Outcomes</source>
        <translation>&amp;Résultats</translation>
    </message>
    <message>
        <source>The judge&apos;s audit appears here once the items have been compared.</source>
        <translation>L’audit du juge apparaîtra ici une fois les textes comparés.</translation>
    </message>
    <message>
        <source>Ask a second &amp;model…</source>
        <translation>Consulter un second &amp;modèle…</translation>
    </message>
    <message>
        <source>A second model</source>
        <translation>Un second modèle</translation>
    </message>
    <message>
        <source>Which other model of the same provider? The scores do not change.</source>
        <translation>Quel autre modèle du même fournisseur&#xa0;? Les scores ne changent pas.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Choose the outcome</source>
        <translation>Choisir le résultat</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Which text of a pair was preferred</source>
        <translation>Le texte préféré de chaque paire</translation>
    </message>
    <message>
        <source>Documents, tables and archives (%1)</source>
        <translation>Documents, tableaux et archives (%1)</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importer des fichiers</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Importer un dossier</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx *.jsonl)</source>
        <translation>Tableaux (*.csv *.tsv *.xlsx *.jsonl)</translation>
    </message>
    <message>
        <source>Import verdicts</source>
        <translation>Importer des verdicts</translation>
    </message>
    <message>
        <source>Import pairs</source>
        <translation>Importer des paires</translation>
    </message>
    <message>
        <source>Attach columns</source>
        <translation>Joindre des colonnes</translation>
    </message>
    <message>
        <source>Let the &amp;judge see names and contact details</source>
        <translation>Laisser le &amp;juge voir les noms et les coordonnées</translation>
    </message>
    <message>
        <source>&amp;Replace earlier texts that have the same ids</source>
        <translation>&amp;Remplacer les anciens textes de même identifiant</translation>
    </message>
    <message>
        <source>Import with options</source>
        <translation>Importer avec options</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Rien n’a été importé</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Détection automatique</translation>
    </message>
    <message>
        <source>Do not; or type page ranges, such as 1-2, 3, 4-6</source>
        <translation>Aucun&#xa0;; ou des plages de pages, comme 1-2, 3, 4-6</translation>
    </message>
    <message>
        <source>&amp;Text column</source>
        <translation>Colonne des &amp;textes</translation>
    </message>
    <message>
        <source>&amp;Id column</source>
        <translation>Colonne des &amp;identifiants</translation>
    </message>
    <message>
        <source>&amp;Name column</source>
        <translation>Colonne des &amp;noms</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Encodage</translation>
    </message>
    <message>
        <source>Split a &amp;PDF by</source>
        <translation>Découpage du &amp;PDF</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>As the judge sees it</source>
        <translation>Vu par le juge</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Which version of the text</source>
        <translation>Version du texte</translation>
    </message>
    <message>
        <source>This item is left out, and will not be judged.</source>
        <translation>Ce texte est exclu et ne sera pas jugé.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>no text</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Import documents, a table, or a download from your learning platform. Then look at the flagged items, and at what the judge will see.</source>
        <translation>Importez des documents, un tableau ou un téléchargement de votre plateforme pédagogique. Examinez ensuite les textes signalés, et ce que verra le juge.</translation>
    </message>
    <message>
        <source>&amp;Writer&apos;s name…</source>
        <translation>&amp;Nom de l’auteur…</translation>
    </message>
    <message>
        <source>E&amp;rase…</source>
        <translation>E&amp;ffacer…</translation>
    </message>
    <message>
        <source>Next: choose the judge</source>
        <translation>Suivant&#xa0;: choisir le juge</translation>
    </message>
    <message>
        <source>Drop the texts here</source>
        <translation>Déposez les textes ici</translation>
    </message>
    <message>
        <source>A download from Canvas, Moodle, Blackboard or Teams, just as it came;
or documents, a folder, or a table with a column of texts.</source>
        <translation>Un téléchargement de Canvas, Moodle, Blackboard ou Teams, tel quel&#xa0;;
ou des documents, un dossier, un tableau avec une colonne de textes.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Choisir des fichiers…</translation>
    </message>
    <message>
        <source>&amp;Show only the %L1 flagged</source>
        <translation>&amp;Signalés seulement (%L1)</translation>
    </message>
    <message>
        <source>Import with options: split a PDF, choose columns…</source>
        <translation>Importer avec options&#xa0;: découper un PDF, choisir les colonnes…</translation>
    </message>
    <message>
        <source>Import verdicts that were given elsewhere…</source>
        <translation>Importer des verdicts rendus ailleurs…</translation>
    </message>
    <message>
        <source>Import pairs of preferred and rejected texts…</source>
        <translation>Importer des paires de textes préférés et rejetés…</translation>
    </message>
    <message>
        <source>Import &amp;files…</source>
        <translation>&amp;Importer des fichiers…</translation>
    </message>
    <message>
        <source>Import a f&amp;older…</source>
        <translation>Importer un d&amp;ossier…</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>Pl&amp;us</translation>
    </message>
    <message>
        <source>One text, files, or a spreadsheet&apos;s cells with their header</source>
        <translation>Un texte, des fichiers, ou des cellules de tableur avec leur en-tête</translation>
    </message>
    <message>
        <source>Inc&amp;lude</source>
        <translation>Inc&amp;lure</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>Exc&amp;lure</translation>
    </message>
    <message>
        <source>Writer&apos;s name</source>
        <translation>Nom de l’auteur</translation>
    </message>
    <message>
        <source>Erase %1? The text, the name, the scores and all that the judge said about it are removed from this file. This cannot be undone.</source>
        <translation>Effacer %1&#xa0;? Le texte, le nom, les scores et tout ce que le juge en a dit seront supprimés de ce fichier. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>A key goes to the system keychain, never into the project file.</source>
        <translation>Une clé est placée dans le trousseau du système, jamais dans le fichier du projet.</translation>
    </message>
    <message>
        <source>Let the key go &amp;unencrypted to this server</source>
        <translation>Autoriser l’envoi &amp;non chiffré de la clé à ce serveur</translation>
    </message>
    <message>
        <source>&amp;List models</source>
        <translation>&amp;Lister les modèles</translation>
    </message>
    <message>
        <source>Paste your API key; leave this empty if it is saved already, or none is needed</source>
        <translation>Collez votre clé d’API&#xa0;; laissez vide si elle est déjà enregistrée ou inutile</translation>
    </message>
    <message>
        <source>Whose key is it? Or choose a model on this computer</source>
        <translation>D’où vient la clé&#xa0;? Ou choisissez un modèle sur cet ordinateur</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>&amp;Download the recommended model…</source>
        <translation>&amp;Télécharger le modèle recommandé…</translation>
    </message>
    <message>
        <source>Choose a &amp;GGUF file…</source>
        <translation>Choisir un fichier &amp;GGUF…</translation>
    </message>
    <message>
        <source>Locate llama-&amp;server…</source>
        <translation>Localiser llama-&amp;server…</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Clé</translation>
    </message>
    <message>
        <source>P&amp;rovider</source>
        <translation>&amp;Fournisseur</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>Ad&amp;resse</translation>
    </message>
    <message>
        <source>The key is in the system keychain.</source>
        <translation>La clé est dans le trousseau du système.</translation>
    </message>
    <message>
        <source>There is no system keychain, so the key is kept only until Pairmark closes.</source>
        <translation>Le système n’a pas de trousseau&#xa0;; la clé n’est donc gardée que jusqu’à la fermeture de Pairmark.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>Autre serveur compatible OpenAI</translation>
    </message>
    <message>
        <source>Simulated judge (for the sample only)</source>
        <translation>Juge simulé (pour l’exemple seulement)</translation>
    </message>
    <message>
        <source>A key is saved for one address, so choose its provider too.</source>
        <translation>Une clé est enregistrée pour une adresse précise&#xa0;; choisissez donc aussi son fournisseur.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>GGUF models (*.gguf)</source>
        <translation>Modèles GGUF (*.gguf)</translation>
    </message>
    <message>
        <source>Locate llama-server</source>
        <translation>Localiser llama-server</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>The language model that compares the texts, and what it should know about them.</source>
        <translation>Le modèle de langage qui compare les textes, et ce qu’il doit savoir à leur sujet.</translation>
    </message>
    <message>
        <source>Kind of te&amp;xts</source>
        <translation>Type de te&amp;xtes</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>C&amp;onsigne</translation>
    </message>
    <message>
        <source>The essay question or the job, and who wrote the texts.</source>
        <translation>Le sujet de dissertation ou le poste, et qui a écrit les textes.</translation>
    </message>
    <message>
        <source>Test the &amp;judge</source>
        <translation>Tester le &amp;juge</translation>
    </message>
    <message>
        <source>Cost cap and advanced settings</source>
        <translation>Plafond de coût et réglages avancés</translation>
    </message>
    <message>
        <source>Next: see the cost</source>
        <translation>Suivant&#xa0;: voir le coût</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln model(s); choose one from the list.</source>
        <translation>
            <numerusform>%Ln modèle trouvé&#xa0;; choisissez-le dans la liste.</numerusform>
            <numerusform>%Ln modèles trouvés&#xa0;; choisissez-en un dans la liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Aucun plafond</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>At most. More give narrower error bars, and cost more.</source>
        <translation>Au maximum. En faire plus réduit les marges d’erreur, mais coûte plus cher.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>For a million tokens in, and out.</source>
        <translation>Par million de jetons, en entrée et en sortie.</translation>
    </message>
    <message>
        <source>Cost cap</source>
        <translation>Plafond de coût</translation>
    </message>
    <message>
        <source>For the whole project.</source>
        <translation>Pour tout le projet.</translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation>Appels simultanés</translation>
    </message>
    <message>
        <source>At most; Pairmark slows down for a rate limit.</source>
        <translation>Au maximum&#xa0;; Pairmark ralentit si le débit est limité.</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>How many tokens the model can read.</source>
        <translation>Le nombre de jetons que le modèle peut lire.</translation>
    </message>
    <message>
        <source>Longest answer</source>
        <translation>Réponse maximale</translation>
    </message>
    <message>
        <source>In tokens. Raise this if answers are cut off.</source>
        <translation>En jetons. À augmenter si les réponses sont coupées.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratuit</translation>
    </message>
    <message>
        <source>Discover &amp;features, beside any that I add</source>
        <translation>Découvrir des cr&amp;itères, en plus de ceux que j’ajoute</translation>
    </message>
    <message>
        <source>Random pairs, as in the paper</source>
        <translation>Paires au hasard, comme dans l’article</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Optional: makes grouping cheaper for thousands of items</source>
        <translation>Facultatif&#xa0;: réduit le coût du regroupement pour des milliers de textes</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>Modèle d’embeddings</translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation>Note minimale</translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation>Note maximale</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Letters, if any: A=90%, B=80%, C=70%, F=0</source>
        <translation>Lettres éventuelles&#xa0;: A=90%, B=80%, C=70%, F=0</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>A few items that I mark</source>
        <translation>Quelques textes que je note</translation>
    </message>
    <message>
        <source>Grade boundaries</source>
        <translation>Des bornes de notation</translation>
    </message>
    <message>
        <source>A target distribution</source>
        <translation>Une répartition cible</translation>
    </message>
    <message>
        <source>How marks are set</source>
        <translation>Méthode de notation</translation>
    </message>
    <message>
        <source>Boundaries or shares</source>
        <translation>Bornes ou parts</translation>
    </message>
    <message>
        <source>Marks from</source>
        <translation>Notes de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>par pas de</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Selon</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>App&amp;liquer</translation>
    </message>
    <message>
        <source>Each mark&apos;s lowest score, or weakest item: A=575, B=500, C=Ann Lee</source>
        <translation>Score minimal ou texte le plus faible de chaque note&#xa0;: A=575, B=500, C=Anne Roy</translation>
    </message>
    <message>
        <source>Each mark&apos;s share, for large groups: A=20%, B=50%, C=30%</source>
        <translation>Part de chaque note, pour les grands groupes&#xa0;: A=20%, B=50%, C=30%</translation>
    </message>
    <message>
        <source>Mark a few items from weak to strong, and the rest follow their scores. Eight is usually enough.</source>
        <translation>Notez quelques textes, des faibles aux forts, et les autres suivront selon leur score. Huit suffisent en général.</translation>
    </message>
    <message>
        <source>Select an item to read it.</source>
        <translation>Sélectionnez un texte pour le lire.</translation>
    </message>
    <message>
        <source>&amp;Suggest one to mark</source>
        <translation>&amp;Suggérer un texte</translation>
    </message>
    <message>
        <source>&amp;Give</source>
        <translation>&amp;Noter</translation>
    </message>
    <message>
        <source>&amp;Override…</source>
        <translation>&amp;Correction manuelle…</translation>
    </message>
    <message>
        <source>Export the &amp;log…</source>
        <translation>Exporter le &amp;journal…</translation>
    </message>
    <message>
        <source>&amp;Export marks…</source>
        <translation>E&amp;xporter les notes…</translation>
    </message>
    <message>
        <source>Your mark is an example for all the others. Give an empty one to take it back.</source>
        <translation>Votre note sert d’exemple pour toutes les autres. Donnez une note vide pour la retirer.</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Votre note</translation>
    </message>
    <message>
        <source>Override a mark</source>
        <translation>Correction manuelle d’une note</translation>
    </message>
    <message>
        <source>Leave it empty to withdraw an override</source>
        <translation>Laissez vide pour retirer la correction manuelle</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>&amp;Note</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Motif</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>Pourquoi ce score&#xa0;?</translation>
    </message>
    <message>
        <source>A score follows from the item&apos;s comparisons. Losing to a strong text costs little, and beating a weak one earns little.</source>
        <translation>Un score découle des comparaisons du texte. Perdre face à un texte fort coûte peu, et battre un texte faible rapporte peu.</translation>
    </message>
    <message>
        <source>Its scores</source>
        <translation>Ses scores</translation>
    </message>
    <message>
        <source>The comparisons behind the selected score</source>
        <translation>Les comparaisons à l’origine du score sélectionné</translation>
    </message>
    <message>
        <source>← &amp;Back</source>
        <translation>← &amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Read both texts…</source>
        <translation>&amp;Lire les deux textes…</translation>
    </message>
    <message>
        <source>Both texts, as the judge saw them</source>
        <translation>Les deux textes, tels que le juge les a vus</translation>
    </message>
    <message>
        <source>%1: the judge found the text on the left %2.</source>
        <translation>%1&#xa0;: le juge a trouvé le texte de gauche %2.</translation>
    </message>
    <message>
        <source>The project does not hold this text.</source>
        <translation>Le projet ne contient pas ce texte.</translation>
    </message>
    <message>
        <source>The text on the left</source>
        <translation>Le texte de gauche</translation>
    </message>
    <message>
        <source>The text on the right</source>
        <translation>Le texte de droite</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>← The left is better</source>
        <translation>← Meilleur à gauche</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>The right is better →</source>
        <translation>Meilleur à droite →</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Check the model against your own judgement, and read the items that are least certain.</source>
        <translation>Confrontez le modèle à votre propre jugement, et lisez les textes les plus incertains.</translation>
    </message>
    <message>
        <source>&amp;Judge pairs</source>
        <translation>&amp;Juger des paires</translation>
    </message>
    <message>
        <source>Pairs to judge appear here once there are texts.</source>
        <translation>Les paires à juger apparaîtront ici dès qu’il y aura des textes.</translation>
    </message>
    <message>
        <source>&amp;Second look (%L1)</source>
        <translation>À &amp;revoir (%L1)</translation>
    </message>
    <message>
        <source>No item needs a second look.</source>
        <translation>Aucun texte n’est à revoir.</translation>
    </message>
    <message>
        <source>Select a row to read the text.</source>
        <translation>Sélectionnez une ligne pour lire le texte.</translation>
    </message>
    <message>
        <source>&amp;Override its mark…</source>
        <translation>&amp;Correction manuelle…</translation>
    </message>
    <message>
        <source>Citations</source>
        <translation>Mentions</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>Déplacer &amp;vers</translation>
    </message>
    <message>
        <source>S&amp;plit off…</source>
        <translation>&amp;Scinder…</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>&amp;Inverser</translation>
    </message>
    <message>
        <source>For a citation such as “wordy”, of which more is worse</source>
        <translation>Pour une mention comme «&#xa0;verbeux&#xa0;», où plus signifie moins bien</translation>
    </message>
    <message>
        <source>%1 (%2×): %3</source>
        <translation>%1 (%2×)&#xa0;: %3</translation>
    </message>
    <message>
        <source>No feature</source>
        <translation>Aucun critère</translation>
    </message>
    <message>
        <source>Split off a feature</source>
        <translation>Scinder un critère</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Description</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>&amp;Faible</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>F&amp;ort</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>Enregistrer le graphique…</translation>
    </message>
    <message>
        <source>The mean of the features in the rubric.</source>
        <translation>La moyenne des critères de la grille.</translation>
    </message>
    <message>
        <source>Which text serves the task better, all things considered.</source>
        <translation>Le texte qui répond le mieux à la consigne, tout bien considéré.</translation>
    </message>
    <message>
        <source>Citations left over</source>
        <translation>Mentions restantes</translation>
    </message>
    <message>
        <source>How scores are estimated</source>
        <translation>Méthode d’estimation des scores</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calibré</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Comme dans l’article</translation>
    </message>
    <message>
        <source>&amp;Drop below reliability</source>
        <translation>Écarter sous une &amp;fiabilité de</translation>
    </message>
    <message>
        <source>&amp;Estimator</source>
        <translation>&amp;Estimateur</translation>
    </message>
    <message>
        <source>&amp;Lambda</source>
        <translation>&amp;Lambda</translation>
    </message>
    <message>
        <source>Only the calibrated error bars can be taken at their word.</source>
        <translation>Seules les marges d’erreur calibrées peuvent être prises au pied de la lettre.</translation>
    </message>
    <message>
        <source>&amp;Rename or reword…</source>
        <translation>&amp;Renommer ou reformuler…</translation>
    </message>
    <message>
        <source>&amp;Merge the selected features</source>
        <translation>&amp;Fusionner les critères sélectionnés</translation>
    </message>
    <message>
        <source>&amp;Unmerge</source>
        <translation>&amp;Séparer</translation>
    </message>
    <message>
        <source>&amp;Let reliability decide</source>
        <translation>&amp;Laisser la fiabilité décider</translation>
    </message>
    <message>
        <source>Set the &amp;weight…</source>
        <translation>Définir le &amp;poids…</translation>
    </message>
    <message>
        <source>&amp;Clear all weights</source>
        <translation>&amp;Effacer tous les poids</translation>
    </message>
    <message>
        <source>&amp;Improve with more comparisons…</source>
        <translation>&amp;Améliorer par d’autres comparaisons…</translation>
    </message>
    <message>
        <source>Add a feature</source>
        <translation>Ajouter un critère</translation>
    </message>
    <message>
        <source>“%1” will be scored by the next comparisons.</source>
        <translation>«&#xa0;%1&#xa0;» sera évalué lors des prochaines comparaisons.</translation>
    </message>
    <message>
        <source>Import a rubric</source>
        <translation>Importer une grille</translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) will be scored by the next comparisons.</source>
        <translation>
            <numerusform>%Ln critère sera évalué lors des prochaines comparaisons.</numerusform>
            <numerusform>%Ln critères seront évalués lors des prochaines comparaisons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reword the feature</source>
        <translation>Reformuler le critère</translation>
    </message>
    <message>
        <source>The overall score becomes the weighted mean of the rubric.</source>
        <translation>Le score global devient la moyenne pondérée de la grille.</translation>
    </message>
    <message>
        <source>would be kept</source>
        <translation>serait conservé</translation>
    </message>
    <message>
        <source>would be dropped</source>
        <translation>serait écarté</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>The rubric appears here once the items have been compared.
If you have criteria of your own, add them now.</source>
        <translation>La grille apparaîtra ici une fois les textes comparés.
Si vous avez vos propres critères, ajoutez-les maintenant.</translation>
    </message>
    <message>
        <source>Mer&amp;ge them</source>
        <translation>Les &amp;fusionner</translation>
    </message>
    <message>
        <source>A &amp;feature of your own…</source>
        <translation>Votre propre &amp;critère…</translation>
    </message>
    <message>
        <source>A &amp;rubric from a table…</source>
        <translation>Une &amp;grille depuis un tableau…</translation>
    </message>
    <message>
        <source>Next: see the scores</source>
        <translation>Suivant&#xa0;: voir les scores</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;jouter</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Modifier</translation>
    </message>
    <message>
        <source>A&amp;dvanced…</source>
        <translation>Avan&amp;cé…</translation>
    </message>
    <message>
        <source>&amp;Use it</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>What if the t&amp;hreshold were</source>
        <translation>Et si le seui&amp;l était de</translation>
    </message>
    <message>
        <source>Why it failed</source>
        <translation>Cause de l’échec</translation>
    </message>
    <message>
        <source>(no item)</source>
        <translation>(aucun texte)</translation>
    </message>
    <message>
        <source>The judge&apos;s settings have just changed; check them and start again.</source>
        <translation>Les réglages du juge viennent de changer&#xa0;; vérifiez-les et recommencez.</translation>
    </message>
    <message>
        <source>This project names %1 as its judge, which you have not chosen on this computer. Send the texts there, with your key for it?</source>
        <translation>Ce projet désigne comme juge %1, que vous n’avez pas choisi sur cet ordinateur. Y envoyer les textes, avec votre clé correspondante&#xa0;?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Estimated cost</source>
        <translation>Coût estimé</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Durée estimée</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Spent so far</source>
        <translation>Déjà dépensé</translation>
    </message>
    <message>
        <source>Time left in this stage</source>
        <translation>Temps restant (étape)</translation>
    </message>
    <message>
        <source>The cost appears here once there are texts, a task and a judge.</source>
        <translation>Le coût apparaîtra ici dès qu’il y aura des textes, une consigne et un juge.</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Envoyer maintenant</translation>
    </message>
    <message>
        <source>Send as a half-price batch</source>
        <translation>Envoyer par lot, à moitié prix</translation>
    </message>
    <message>
        <source>Queue for a request file</source>
        <translation>Préparer un fichier de requêtes</translation>
    </message>
    <message>
        <source>&amp;Start comparing</source>
        <translation>&amp;Lancer les comparaisons</translation>
    </message>
    <message>
        <source>&amp;Export requests…</source>
        <translation>E&amp;xporter les requêtes…</translation>
    </message>
    <message>
        <source>&amp;Import answers…</source>
        <translation>&amp;Importer les réponses…</translation>
    </message>
    <message>
        <source>Cancel the &amp;batch</source>
        <translation>Ann&amp;uler le lot</translation>
    </message>
    <message>
        <source>How to send</source>
        <translation>Mode d’envoi</translation>
    </message>
    <message>
        <source>Other ways to send</source>
        <translation>Autres modes d’envoi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in an open batch. Continue to wait for the answers.</source>
        <translation>
            <numerusform>%Ln requête dans un lot en cours. Continuez pour attendre la réponse.</numerusform>
            <numerusform>%Ln requêtes dans un lot en cours. Continuez pour attendre les réponses.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>Failed, and asked again when you continue</source>
        <translation>Échecs, retentés quand vous continuerez</translation>
    </message>
    <message>
        <source>Features found</source>
        <translation>Critères trouvés</translation>
    </message>
    <message>
        <source>They appear here after the first round of comparisons.</source>
        <translation>Ils apparaîtront ici après le premier tour de comparaisons.</translation>
    </message>
    <message>
        <source>Export requests</source>
        <translation>Exporter les requêtes</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Import answers</source>
        <translation>Importer les réponses</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Figer</translation>
    </message>
    <message>
        <source>Freeze the scores before you hand them out. They then never move, and work that arrives late is scored on the same scale.</source>
        <translation>Figez les scores avant de les communiquer. Ils ne bougeront plus, et les travaux tardifs seront évalués sur la même échelle.</translation>
    </message>
    <message>
        <source>First &amp;check that the judge still agrees with the scale</source>
        <translation>&amp;Vérifier d’abord que le juge concorde toujours avec l’échelle</translation>
    </message>
    <message>
        <source>&amp;Freeze the scores</source>
        <translation>&amp;Figer les scores</translation>
    </message>
    <message>
        <source>&amp;Use another project&apos;s scale…</source>
        <translation>&amp;Utiliser l’échelle d’un autre projet…</translation>
    </message>
    <message>
        <source>Score this pile on the scale of an earlier one, such as last term&apos;s class</source>
        <translation>Évaluer ces textes sur l’échelle d’un projet antérieur, comme la classe du trimestre dernier</translation>
    </message>
    <message>
        <source>The scale&apos;s name</source>
        <translation>Le nom de l’échelle</translation>
    </message>
    <message>
        <source>The scale</source>
        <translation>L’échelle</translation>
    </message>
    <message numerus="yes">
        <source>The scale “%1” is in use, with the overall score and %n feature(s).</source>
        <translation>
            <numerusform>L’échelle «&#xa0;%1&#xa0;» est utilisée, avec le score global et %n critère.</numerusform>
            <numerusform>L’échelle «&#xa0;%1&#xa0;» est utilisée, avec le score global et %n critères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is frozen yet: the scores still follow every change.</source>
        <translation>Rien n’est encore figé&#xa0;: les scores suivent toujours chaque modification.</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Nom (facultatif)</translation>
    </message>
    <message>
        <source>&amp;Score the late items</source>
        <translation>Évaluer les textes &amp;tardifs</translation>
    </message>
    <message>
        <source>Late items</source>
        <translation>Textes tardifs</translation>
    </message>
    <message>
        <source>&amp;Import late items…</source>
        <translation>&amp;Importer des textes tardifs…</translation>
    </message>
    <message>
        <source>Items that you import after freezing wait here to be scored.</source>
        <translation>Les textes importés après avoir figé les scores attendent ici d’être évalués.</translation>
    </message>
    <message>
        <source>Use another project&apos;s scale</source>
        <translation>Utiliser l’échelle d’un autre projet</translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln late item(s).</source>
        <translation>
            <numerusform>%Ln texte tardif évalué.</numerusform>
            <numerusform>%Ln textes tardifs évalués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tied with %Ln other item(s)</source>
        <translation>
            <numerusform>Ex æquo avec %Ln autre texte</numerusform>
            <numerusform>Ex æquo avec %Ln autres textes</numerusform>
        </translation>
    </message>
    <message>
        <source>500 is average. The ± holds the true score 19 times out of 20, so items whose bands overlap are tied. Scores are not marks.</source>
        <translation>La moyenne est à 500. La marge ± contient le vrai score 19 fois sur 20&#xa0;: les textes dont les bandes se chevauchent sont donc ex æquo. Les scores ne sont pas des notes.</translation>
    </message>
    <message>
        <source>Scores appear here once the items have been compared.</source>
        <translation>Les scores apparaîtront ici une fois les textes comparés.</translation>
    </message>
    <message>
        <source>These scores are frozen as “%1”.</source>
        <translation>Ces scores sont figés sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Which items to show</source>
        <translation>Textes à afficher</translation>
    </message>
    <message>
        <source>All items</source>
        <translation>Tous les textes</translation>
    </message>
    <message>
        <source>Doubtful or not scored</source>
        <translation>Douteux ou non évalués</translation>
    </message>
    <message>
        <source>Overall: %1.</source>
        <translation>Score global&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Select two items to see how likely it is that one beats the other.</source>
        <translation>Sélectionnez deux textes pour voir la probabilité que l’un l’emporte sur l’autre.</translation>
    </message>
    <message>
        <source>&amp;Why this score?</source>
        <translation>Pourquoi ce &amp;score&#xa0;?</translation>
    </message>
    <message>
        <source>Compare &amp;these more…</source>
        <translation>&amp;Comparer davantage…</translation>
    </message>
    <message>
        <source>Buy more comparisons for the selected items only</source>
        <translation>Acheter d’autres comparaisons pour les seuls textes sélectionnés</translation>
    </message>
    <message>
        <source>E&amp;xport scores…</source>
        <translation>E&amp;xporter les scores…</translation>
    </message>
    <message>
        <source>Scores in logits, a row for each &amp;feature…</source>
        <translation>Scores en &amp;logits, une ligne par critère…</translation>
    </message>
    <message>
        <source>&amp;Rubric…</source>
        <translation>&amp;Grille…</translation>
    </message>
    <message>
        <source>C&amp;orrelations…</source>
        <translation>C&amp;orrélations…</translation>
    </message>
    <message>
        <source>&amp;Position bias…</source>
        <translation>Biais de &amp;position…</translation>
    </message>
    <message>
        <source>&amp;Verdicts…</source>
        <translation>&amp;Verdicts…</translation>
    </message>
    <message>
        <source>&amp;Citations…</source>
        <translation>&amp;Mentions…</translation>
    </message>
    <message>
        <source>&amp;Items…</source>
        <translation>&amp;Textes…</translation>
    </message>
    <message>
        <source>Export &amp;other tables</source>
        <translation>Autres exp&amp;orts</translation>
    </message>
    <message>
        <source>%1 – Pairmark</source>
        <translation>%1 – Pairmark</translation>
    </message>
    <message>
        <source>The judge is still working. The answers so far are saved, and you can go on later.</source>
        <translation>Le juge travaille encore. Les réponses déjà reçues sont enregistrées, et vous pourrez reprendre plus tard.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Arrêter et fermer</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;About Pairmark</source>
        <translation>À &amp;propos de Pairmark</translation>
    </message>
    <message>
        <source>Pairmark %1 is free software under the GNU General Public License, version 3. Its French and Spanish were translated by a language model.</source>
        <translation>Pairmark %1 est un logiciel libre sous licence publique générale GNU, version 3. Ses versions française et espagnole ont été traduites par un modèle de langage.</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projet</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Projets &amp;récents</translation>
    </message>
    <message>
        <source>Open the sa&amp;mple</source>
        <translation>Ouvrir l’exe&amp;mple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Every change is saved as you make it, in %1.</source>
        <translation>Chaque modification est enregistrée aussitôt, dans %1.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>&amp;Importer des fichiers…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>R&amp;echercher</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Close Pairmark and open it again to have all of it in this language.</source>
        <translation>Fermez et rouvrez Pairmark pour que tout s’affiche dans cette langue.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>Save a copy, and go on in it</source>
        <translation>Enregistrer une copie et y poursuivre le travail</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln texte</numerusform>
            <numerusform>%Ln textes</numerusform>
        </translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s)</source>
        <translation>
            <numerusform>%Ln comparaison</numerusform>
            <numerusform>%Ln comparaisons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln critère</numerusform>
            <numerusform>%Ln critères</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) scored</source>
        <translation>
            <numerusform>%Ln texte évalué</numerusform>
            <numerusform>%Ln textes évalués</numerusform>
        </translation>
    </message>
    <message>
        <source>frozen as “%1”</source>
        <translation>figé&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) marked</source>
        <translation>
            <numerusform>%Ln texte noté</numerusform>
            <numerusform>%Ln textes notés</numerusform>
        </translation>
    </message>
    <message>
        <source>Show every tool</source>
        <translation>Afficher tous les outils</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Wait for the judge.</source>
        <translation>Attendez le juge.</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Présélection</translation>
    </message>
    <message>
        <source>P&amp;laces</source>
        <translation>P&amp;laces</translation>
    </message>
    <message>
        <source>Compare &amp;groups</source>
        <translation>Comparer les &amp;groupes</translation>
    </message>
    <message>
        <source>Export for an &amp;audit…</source>
        <translation>E&amp;xporter pour un audit…</translation>
    </message>
    <message>
        <source>The shortlist appears here once the items have been compared.</source>
        <translation>La présélection apparaîtra ici une fois les textes comparés.</translation>
    </message>
    <message>
        <source>Attach a table of groups…</source>
        <translation>Joindre un tableau de groupes…</translation>
    </message>
    <message>
        <source>Choose a folder for the audit</source>
        <translation>Choisir un dossier pour l’audit</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Rechercher un nom</translation>
    </message>
    <message>
        <source>No item matches.</source>
        <translation>Aucun texte ne correspond.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Model files (*.gguf)</source>
        <translation>Fichiers de modèle (*.gguf)</translation>
    </message>
    <message>
        <source>Items to find them on, at most</source>
        <translation>Textes à explorer, au plus</translation>
    </message>
    <message>
        <source>Texts to set each against</source>
        <translation>Textes à confronter à chacun</translation>
    </message>
    <message>
        <source>Proposals for each item</source>
        <translation>Propositions par texte</translation>
    </message>
    <message>
        <source>Candidates to check</source>
        <translation>Candidats à vérifier</translation>
    </message>
    <message>
        <source>One for each item</source>
        <translation>Un par texte</translation>
    </message>
    <message>
        <source>Traits in one call</source>
        <translation>Traits par appel</translation>
    </message>
    <message>
        <source>Words of each text to score</source>
        <translation>Mots à évaluer par texte</translation>
    </message>
    <message>
        <source>Drop those true of under</source>
        <translation>Écarter ceux vrais pour moins de</translation>
    </message>
    <message>
        <source>Try every candidate on every text: exact, but much slower</source>
        <translation>Essayer chaque candidat sur chaque texte&#xa0;: exact, mais bien plus lent</translation>
    </message>
    <message>
        <source>Find traits</source>
        <translation>Chercher des traits</translation>
    </message>
    <message>
        <source>The judge proposes and checks traits. A second, small model then keeps those that best help it to foretell the texts, and a third tells which proposals mean the same.</source>
        <translation>Le juge propose et vérifie des traits. Un deuxième modèle, de petite taille, garde ensuite ceux qui l’aident le mieux à prédire les textes, et un troisième repère les propositions de même sens.</translation>
    </message>
    <message>
        <source>Scoring model</source>
        <translation>Modèle d’évaluation</translation>
    </message>
    <message>
        <source>A GGUF file, or a model on a vLLM server</source>
        <translation>Un fichier GGUF, ou un modèle sur un serveur vLLM</translation>
    </message>
    <message>
        <source>Its server</source>
        <translation>Son serveur</translation>
    </message>
    <message>
        <source>Only if it is not a file, nor at the judge&apos;s endpoint</source>
        <translation>Seulement s’il n’est ni un fichier, ni au point d’accès du juge</translation>
    </message>
    <message>
        <source>A GGUF file, or a model at the judge&apos;s endpoint</source>
        <translation>Un fichier GGUF, ou un modèle au point d’accès du juge</translation>
    </message>
    <message>
        <source>Traits wanted</source>
        <translation>Traits souhaités</translation>
    </message>
    <message>
        <source>Only the shortlist of</source>
        <translation>Seulement la présélection de</translation>
    </message>
    <message>
        <source>Only items where</source>
        <translation>Seulement les textes où</translation>
    </message>
    <message>
        <source>column=value</source>
        <translation>colonne=valeur</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>What is in this pile? Yes/no statements that describe it best, the most telling first. Select some to see the items that have them.</source>
        <translation>Que contiennent ces textes&#xa0;? Voici les affirmations oui/non qui les décrivent le mieux, les plus parlantes d’abord. Sélectionnez-en pour voir les textes concernés.</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexité</translation>
    </message>
    <message>
        <source>&amp;Traits</source>
        <translation>&amp;Traits</translation>
    </message>
    <message>
        <source>Preference &amp;model</source>
        <translation>&amp;Modèle de préférence</translation>
    </message>
    <message>
        <source>There are no traits yet. Find some, or add your own.</source>
        <translation>Il n’y a pas encore de traits. Cherchez-en ou ajoutez les vôtres.</translation>
    </message>
    <message>
        <source>Traits can be found once there are texts.</source>
        <translation>La recherche de traits sera possible dès qu’il y aura des textes.</translation>
    </message>
    <message>
        <source>The &amp;traits…</source>
        <translation>Les &amp;traits…</translation>
    </message>
    <message>
        <source>The &amp;items shown…</source>
        <translation>Les textes &amp;affichés…</translation>
    </message>
    <message>
        <source>The &amp;chart…</source>
        <translation>Le &amp;graphique…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Find traits…</source>
        <translation>&amp;Chercher des traits…</translation>
    </message>
    <message>
        <source>&amp;Check new items…</source>
        <translation>&amp;Vérifier les nouveaux…</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Add to the &amp;rubric</source>
        <translation>Ajouter à la &amp;grille</translation>
    </message>
    <message>
        <source>Add &amp;your own…</source>
        <translation>A&amp;jouter un trait…</translation>
    </message>
    <message>
        <source>&amp;Rate the items on the traits…</source>
        <translation>Éva&amp;luer les textes selon les traits…</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation>Ajouter un trait</translation>
    </message>
    <message>
        <source>A statement that is true or false of one text, such as “Names the company.”</source>
        <translation>Une affirmation vraie ou fausse pour un texte donné, comme «&#xa0;Nomme l’entreprise.&#xa0;»</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projets récents</translation>
    </message>
    <message>
        <source>Import a pile of essays or cover letters. A language model compares them in pairs; Pairmark finds the rubric in the differences that it cites, and scores every text with error bars.</source>
        <translation>Importez des dissertations ou des lettres de motivation. Un modèle de langage les compare deux à deux&#xa0;; Pairmark dégage la grille des différences qu’il mentionne et donne à chaque texte un score avec sa marge d’erreur.</translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation>Essayer l’e&amp;xemple</translation>
    </message>
    <message>
        <source>200 invented cover letters and a simulated judge. It needs no key and no network.</source>
        <translation>200 lettres de motivation fictives et un juge simulé. Sans clé ni réseau.</translation>
    </message>
    <message>
        <source>Start with your own texts</source>
        <translation>Commencer avec vos propres textes</translation>
    </message>
    <message>
        <source>Choose the kind and then the files, or drop them here. The project is saved as you go, among your documents.</source>
        <translation>Choisissez le type, puis les fichiers, ou déposez-les ici. Le projet est enregistré au fur et à mesure dans vos documents.</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>&amp;New empty project…</source>
        <translation>&amp;Nouveau projet vide…</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>More of the wording is more of that feature</source>
        <translation>Plus de cette formulation, c’est plus de ce critère</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n feature(s) kept. Reliability of the overall score, their mean: %2 (%3).</source>
        <translation>
            <numerusform>Critère conservé&#xa0;: %1 sur %n. Fiabilité du score global, leur moyenne&#xa0;: %2 (%3).</numerusform>
            <numerusform>Critères conservés&#xa0;: %1 sur %n. Fiabilité du score global, leur moyenne&#xa0;: %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>The overall scores are mostly noise, so no marks follow from them; compare more, or try a more capable judge.</source>
        <translation>Les scores globaux sont surtout du bruit&#xa0;: aucune note n’en découle. Comparez davantage, ou essayez un juge plus capable.</translation>
    </message>
    <message>
        <source>The scores are mostly noise. Allow more comparisons per item, or choose a more capable judge.</source>
        <translation>Les scores sont surtout du bruit. Autorisez plus de comparaisons par texte, ou choisissez un juge plus capable.</translation>
    </message>
    <message>
        <source>scored by the simulated judge</source>
        <translation>évalué par le juge simulé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) still to be scored as late on this scale; any earlier scale keeps its scores.</source>
        <translation>
            <numerusform>%Ln texte reste à évaluer comme tardif sur cette échelle&#xa0;; les échelles antérieures gardent leurs scores.</numerusform>
            <numerusform>%Ln textes restent à évaluer comme tardifs sur cette échelle&#xa0;; les échelles antérieures gardent leurs scores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, over its quota or failing; nothing saved so far is lost.</source>
        <translation>Le disque qui contient %1 est plein, hors quota ou défaillant&#xa0;; rien de ce qui a été enregistré n’est perdu.</translation>
    </message>
    <message>
        <source>The assignment&apos;s maximum, if the file does not say</source>
        <translation>La note maximale du devoir, si le fichier ne l’indique pas</translation>
    </message>
    <message>
        <source>%1 says that “%2” answered, but “%3” was asked; if they are the same model, replace the name in the file.</source>
        <translation>%1 indique que «&#xa0;%2&#xa0;» a répondu, alors que «&#xa0;%3&#xa0;» était demandé&#xa0;; s’il s’agit du même modèle, remplacez le nom dans le fichier.</translation>
    </message>
    <message>
        <source>The file says that the assignment is out of %1.</source>
        <translation>Le fichier indique que le devoir est noté sur %1.</translation>
    </message>
    <message>
        <source>The file does not say what the assignment is out of; enter that number under “Out of”, or give it with --out-of.</source>
        <translation>Le fichier n’indique pas sur combien le devoir est noté&#xa0;; saisissez ce nombre dans «&#xa0;Noté sur&#xa0;», ou donnez-le avec --out-of.</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>&amp;Out of</source>
        <translation>&amp;Noté sur</translation>
    </message>
    <message>
        <source>Wordings to group: %L1.</source>
        <translation>Formulations à regrouper&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>“%1” has no earlier mark or feedback.</source>
        <translation>«&#xa0;%1&#xa0;» n’a ni note ni commentaires antérieurs.</translation>
    </message>
    <message>
        <source>Your marks and feedback that have since been replaced</source>
        <translation>Vos notes et commentaires qui ont été remplacés depuis</translation>
    </message>
    <message>
        <source>Bring an earlier mark or feedback back</source>
        <translation>Rétablir une note ou des commentaires antérieurs</translation>
    </message>
    <message>
        <source>As `show --earlier` lists it</source>
        <translation>Tel que `show --earlier` l’indique</translation>
    </message>
    <message>
        <source>To adopt it: %1</source>
        <translation>Pour l’adopter&#xa0;: %1</translation>
    </message>
    <message>
        <source>prepare late items</source>
        <translation>la préparation des textes tardifs</translation>
    </message>
    <message>
        <source>Take back the last command that changed the project</source>
        <translation>Annuler la dernière commande qui a modifié le projet</translation>
    </message>
    <message>
        <source>The items have no ids of their own, only row numbers; add your columns to the exported table of items, and attach that.</source>
        <translation>Les textes n’ont pas d’identifiant propre, seulement un numéro de ligne&#xa0;; ajoutez vos colonnes au tableau exporté des textes, puis joignez-le.</translation>
    </message>
    <message>
        <source>unread file</source>
        <translation>fichier non lu</translation>
    </message>
    <message>
        <source>Another file came for it, which may be the final version: %1</source>
        <translation>Un autre fichier est arrivé, qui est peut-être la version finale&#xa0;: %1</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>refusé</translation>
    </message>
    <message>
        <source>The provider will not judge it, so please read it yourself: %1.</source>
        <translation>Le fournisseur refuse de le juger&#xa0;; lisez-le vous-même&#xa0;: %1.</translation>
    </message>
    <message>
        <source>name the writer of %1</source>
        <translation>le nom de l’auteur de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>It was imported with its names kept, so the judge still sees them.</source>
        <translation>Il a été importé avec ses noms, donc le juge les voit toujours.</translation>
    </message>
    <message>
        <source>The judge has already read it as it was. Those comparisons still count, and new ones leave the name out.</source>
        <translation>Le juge l’a déjà lu tel qu’il était. Ces comparaisons comptent toujours, et les nouvelles omettent le nom.</translation>
    </message>
    <message>
        <source>The provider refused these, so they are set aside; please read them yourself: %1.</source>
        <translation>Le fournisseur a refusé ces textes, qui sont mis de côté&#xa0;; lisez-les vous-même&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The last step (%1) cannot be taken back, so nothing was undone.</source>
        <translation>La dernière étape (%1) est irréversible&#xa0;; rien n’a été annulé.</translation>
    </message>
    <message>
        <source>work with the judge</source>
        <translation>le travail avec le juge</translation>
    </message>
    <message>
        <source>These items are flagged, so read them yourself: %1.</source>
        <translation>Ces textes sont signalés&#xa0;; lisez-les vous-même&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No feature is in the rubric, so there is no overall score.</source>
        <translation>La grille n’a aucun critère, il n’y a donc pas de score global.</translation>
    </message>
    <message>
        <source>“%1” is part of the overall score and has no verdicts, so there is no overall score yet; run the comparisons, or drop it.</source>
        <translation>«&#xa0;%1&#xa0;» fait partie du score global et n’a aucun verdict, il n’y a donc pas encore de score global&#xa0;; lancez les comparaisons ou retirez-le.</translation>
    </message>
    <message>
        <source>Since “%1” was frozen, the judge has changed.</source>
        <translation>Depuis que l’échelle «&#xa0;%1&#xa0;» a été figée, le juge a changé.</translation>
    </message>
    <message>
        <source>Since “%1” was frozen, the rubric has changed.</source>
        <translation>Depuis que l’échelle «&#xa0;%1&#xa0;» a été figée, la grille a changé.</translation>
    </message>
    <message>
        <source>Since “%1” was frozen, the verdicts have changed.</source>
        <translation>Depuis que l’échelle «&#xa0;%1&#xa0;» a été figée, les verdicts ont changé.</translation>
    </message>
    <message>
        <source>It still counts what has been taken out: %1.</source>
        <translation>Elle compte encore ce qui a été retiré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Scores and exports stay as they were until you freeze a new, named version.</source>
        <translation>Les scores et les exports restent tels quels jusqu’à ce que vous figiez une nouvelle version nommée.</translation>
    </message>
    <message>
        <source>edit the feedback for %1</source>
        <translation>la modification des commentaires pour %1</translation>
    </message>
    <message>
        <source>The items have no ids of their own, only row numbers, which say nothing about who is who in a gradebook; import a table with a column of the students&apos; ids.</source>
        <translation>Les textes n’ont pas d’identifiant propre, seulement un numéro de ligne, qui ne désigne personne dans un carnet de notes&#xa0;; importez un tableau avec une colonne des identifiants des élèves.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Signalements</translation>
    </message>
    <message>
        <source>Marks of flagged items</source>
        <translation>Notes des textes signalés</translation>
    </message>
    <message numerus="yes">
        <source>These columns were not sent to the judge, but %Ln text(s) that it compared kept the writer&apos;s name or may state their group: %1.</source>
        <translation>
            <numerusform>Ces colonnes n’ont pas été envoyées au juge, mais %Ln texte comparé a gardé le nom de l’auteur ou peut indiquer son groupe&#xa0;: %1.</numerusform>
            <numerusform>Ces colonnes n’ont pas été envoyées au juge, mais %Ln textes comparés ont gardé le nom de l’auteur ou peuvent indiquer son groupe&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark “%1” next.</source>
        <translation>Notez ensuite «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The items that you marked are too close in score to show how marks rise with it.</source>
        <translation>Les textes que vous avez notés ont des scores trop proches pour montrer comment les notes augmentent avec eux.</translation>
    </message>
    <message>
        <source>Your marks do not rise clearly with the scores, so no other mark can follow from them yet.</source>
        <translation>Vos notes n’augmentent pas nettement avec les scores&#xa0;; aucune autre note ne peut encore en découler.</translation>
    </message>
    <message>
        <source>Far off the line through your other marks, so kept as you gave them but moving nobody else: %1.</source>
        <translation>Très loin de la droite de vos autres notes, donc conservées telles quelles sans influer sur personne d’autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is flagged: %1.</source>
        <translation>Il est signalé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>far off the line</source>
        <translation>très loin de la droite</translation>
    </message>
    <message>
        <source>you marked an earlier text</source>
        <translation>vous avez noté un texte antérieur</translation>
    </message>
    <message>
        <source>The text, as the judge saw it in other comparisons</source>
        <translation>Le texte, tel que le juge l’a vu dans d’autres comparaisons</translation>
    </message>
    <message>
        <source>“%1” beside “%2”</source>
        <translation>«&#xa0;%1&#xa0;» à côté de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mark(s) would change.</source>
        <translation>
            <numerusform>%Ln note changerait.</numerusform>
            <numerusform>%Ln notes changeraient.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the %1 that would move most.</source>
        <translation>Voici les %1 qui bougeraient le plus.</translation>
    </message>
    <message>
        <source>No feature is in the rubric, so there is nothing to explain the scores by; keep or add one, or compare more.</source>
        <translation>La grille n’a aucun critère, rien n’explique donc les scores&#xa0;; gardez-en ou ajoutez-en un, ou comparez davantage.</translation>
    </message>
    <message>
        <source>The provider refused to read what was cited as “%1”, so that is left out of the rubric.</source>
        <translation>Le fournisseur a refusé de lire ce qui était cité comme «&#xa0;%1&#xa0;»&#xa0;; cela reste hors de la grille.</translation>
    </message>
    <message>
        <source>judge a pair</source>
        <translation>le verdict sur une paire</translation>
    </message>
    <message>
        <source>take a verdict back</source>
        <translation>le retrait d’un verdict</translation>
    </message>
    <message>
        <source>change the settings</source>
        <translation>la modification des réglages</translation>
    </message>
    <message numerus="yes">
        <source>Set aside %Ln comparison(s), because %1.</source>
        <translation>
            <numerusform>%Ln comparaison mise de côté&#xa0;: %1.</numerusform>
            <numerusform>%Ln comparaisons mises de côté&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing needs at least two different texts that can be judged, and the project has %1.</source>
        <translation>Comparer demande au moins deux textes différents qui puissent être jugés, et le projet en a %1.</translation>
    </message>
    <message>
        <source>Override: %1</source>
        <translation>Correction manuelle&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” has no earlier mark or feedback with that number.</source>
        <translation>«&#xa0;%1&#xa0;» n’a ni note ni commentaires antérieurs sous ce numéro.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Rétabli&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A table is either live or from a scale, not both.</source>
        <translation>Un tableau est soit à jour, soit tiré d’une échelle, pas les deux.</translation>
    </message>
    <message>
        <source>The scale “%1” does not hold its citations; those of the live fit can be exported (--live).</source>
        <translation>L’échelle «&#xa0;%1&#xa0;» ne contient pas ses citations&#xa0;; celles du calcul actuel peuvent être exportées (--live).</translation>
    </message>
    <message>
        <source>This table is no part of a scale.</source>
        <translation>Ce tableau ne fait partie d’aucune échelle.</translation>
    </message>
    <message>
        <source>an erasure</source>
        <translation>un effacement</translation>
    </message>
    <message>
        <source>Other people&apos;s texts still mention them, though the judge no longer sees that: %1.</source>
        <translation>Les textes d’autres personnes en parlent encore, mais le juge ne le voit plus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>import items</source>
        <translation>l’import de textes</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln item(s) that had been erased from this project; to bring them back, choose to replace (--replace).</source>
        <translation>
            <numerusform>%Ln texte effacé de ce projet a été ignoré&#xa0;; pour un retour, choisissez de remplacer (--replace).</numerusform>
            <numerusform>%Ln textes effacés de ce projet ont été ignorés&#xa0;; pour un retour, choisissez de remplacer (--replace).</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that were read before keep their texts; to read them in this encoding, choose to replace (--replace).</source>
        <translation>Les fichiers déjà lus gardent leur texte&#xa0;; pour les lire dans cet encodage, choisissez de remplacer (--replace).</translation>
    </message>
    <message>
        <source>import verdicts</source>
        <translation>l’import de verdicts</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln row(s) that the project already has.</source>
        <translation>
            <numerusform>%Ln ligne déjà dans le projet a été ignorée.</numerusform>
            <numerusform>%Ln lignes déjà dans le projet ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>attach columns</source>
        <translation>l’ajout de colonnes</translation>
    </message>
    <message>
        <source>This audit is of the live verdicts and rubric, not of the frozen scale “%1”.</source>
        <translation>Cet audit porte sur les verdicts et la grille actuels, non sur l’échelle figée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Your own marks may be out of %1 or out of %2; give them again as percentages, or take them back first.</source>
        <translation>Vos notes peuvent être sur %1 ou sur %2&#xa0;; redonnez-les en pourcentages, ou retirez-les d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>Converted %Ln mark(s) of yours to the same share of %1.</source>
        <translation>
            <numerusform>%Ln de vos notes a été convertie en la même part de %1.</numerusform>
            <numerusform>%Ln de vos notes ont été converties en la même part de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>give marks</source>
        <translation>l’attribution de notes</translation>
    </message>
    <message>
        <source>an override, which stays in the log but can be withdrawn</source>
        <translation>une correction manuelle, qui reste au journal mais peut être retirée</translation>
    </message>
    <message numerus="yes">
        <source>The task and the texts go to “%1” at %2, and %Ln of them with their names and contact details.</source>
        <translation>
            <numerusform>La consigne et les textes vont à «&#xa0;%1&#xa0;» sur %2, dont %Ln avec ses noms et coordonnées.</numerusform>
            <numerusform>La consigne et les textes vont à «&#xa0;%1&#xa0;» sur %2, dont %Ln avec leurs noms et coordonnées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The overall score is the rubric&apos;s mean, so your verdicts check it but hardly move it.</source>
        <translation>Le score global est la moyenne de la grille&#xa0;: vos verdicts le vérifient, mais ne le changent guère.</translation>
    </message>
    <message>
        <source>Your verdicts count towards the scores, and show how far to trust the model.</source>
        <translation>Vos verdicts comptent dans les scores et montrent jusqu’où se fier au modèle.</translation>
    </message>
    <message>
        <source>The scores are frozen, so your verdicts count once you freeze a new version.</source>
        <translation>Les scores sont figés&#xa0;: vos verdicts compteront quand vous figerez une nouvelle version.</translation>
    </message>
    <message>
        <source>The provider refused every comparison (%1); the cause may be in the task.</source>
        <translation>Le fournisseur a refusé toutes les comparaisons (%1)&#xa0;; la cause est peut-être dans la consigne.</translation>
    </message>
    <message>
        <source>Too few of the items that “%1” was frozen with are still there to compare with; run the comparisons and freeze a new version.</source>
        <translation>Il reste trop peu des textes avec lesquels «&#xa0;%1&#xa0;» a été figée&#xa0;; lancez les comparaisons et figez une nouvelle version.</translation>
    </message>
    <message>
        <source>A new version would rest on your own verdicts alone; run the comparisons first.</source>
        <translation>Une nouvelle version reposerait sur vos seuls verdicts&#xa0;; lancez d’abord les comparaisons.</translation>
    </message>
    <message>
        <source>The scale was made for another task than the present one; the judge is given the scale&apos;s own.</source>
        <translation>L’échelle a été faite pour une autre consigne&#xa0;; le juge reçoit celle de l’échelle.</translation>
    </message>
    <message>
        <source>Give the new version a name, such as “%1”.</source>
        <translation>Donnez un nom à la nouvelle version, par exemple «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a freeze</source>
        <translation>le gel des scores</translation>
    </message>
    <message>
        <source>borrow a scale</source>
        <translation>l’emprunt d’une échelle</translation>
    </message>
    <message numerus="yes">
        <source>Copied the scale “%1”, with the texts of its %Ln anchor(s). It comes into use once the items are scored on it.</source>
        <translation>
            <numerusform>L’échelle «&#xa0;%1&#xa0;» a été copiée, avec le texte de %Ln ancre. Elle servira une fois les textes évalués sur elle.</numerusform>
            <numerusform>L’échelle «&#xa0;%1&#xa0;» a été copiée, avec les textes de ses %Ln ancres. Elle servira une fois les textes évalués sur elle.</numerusform>
        </translation>
    </message>
    <message>
        <source>scoring on another scale</source>
        <translation>l’évaluation sur une autre échelle</translation>
    </message>
    <message>
        <source>%1, %L2 refused</source>
        <translation>%1, refus&#xa0;: %L2</translation>
    </message>
    <message>
        <source>add a trait</source>
        <translation>l’ajout d’un trait</translation>
    </message>
    <message>
        <source>remove a trait</source>
        <translation>le retrait d’un trait</translation>
    </message>
    <message>
        <source>Earlier marks and feedback for %1</source>
        <translation>Notes et commentaires antérieurs pour %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Ea&amp;rlier…</source>
        <translation>&amp;Historique…</translation>
    </message>
    <message>
        <source>Feedback sheets appear here once there are items.</source>
        <translation>Les fiches de commentaires apparaissent ici dès qu’il y a des textes.</translation>
    </message>
    <message>
        <source>Who wrote this?</source>
        <translation>Qui a écrit ceci&#xa0;?</translation>
    </message>
    <message>
        <source>Marks can be given once there are items.</source>
        <translation>Les notes peuvent être données dès qu’il y a des textes.</translation>
    </message>
    <message>
        <source>This changes the mark of %1 and no other. The reason goes into your log, and not to the writer.</source>
        <translation>Cela change la note de %1 et aucune autre. Le motif va dans votre journal, et non à l’auteur.</translation>
    </message>
    <message>
        <source>Press ← or → for the better text.</source>
        <translation>Appuyez sur ← ou → pour le meilleur texte.</translation>
    </message>
    <message>
        <source>&amp;Freeze a new version</source>
        <translation>&amp;Figer une nouvelle version</translation>
    </message>
    <message>
        <source>What a new version would change</source>
        <translation>Ce qu’une nouvelle version changerait</translation>
    </message>
    <message>
        <source>The overall scores are missing or mostly noise, so no shortlist follows from them; compare more, or try a more capable judge.</source>
        <translation>Les scores globaux manquent ou sont surtout du bruit&#xa0;; aucune présélection n’en découle. Comparez davantage, ou essayez un juge plus capable.</translation>
    </message>
    <message>
        <source>The overall score is no longer of the kind that the boundaries were set for, and has another spread; set them again.</source>
        <translation>Le score global n’est plus du type pour lequel les seuils ont été fixés, et sa dispersion a changé&#xa0;; fixez-les de nouveau.</translation>
    </message>
    <message>
        <source>Deleted the copy that was made when the project was upgraded, as it held them too: %1.</source>
        <translation>La copie faite lors de la mise à niveau du projet a été supprimée, car elle contenait aussi cette personne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These columns were not sent to the judge, and a search of the texts that it compared found none of their values. A text can still tell a group in other words.</source>
        <translation>Ces colonnes n’ont pas été envoyées au juge, et une recherche dans les textes qu’il a comparés n’a trouvé aucune de leurs valeurs. Un texte peut néanmoins indiquer un groupe en d’autres termes.</translation>
    </message>
    <message>
        <source>The numbers that you gave before choosing a range are now out of %1.</source>
        <translation>Les nombres que vous avez donnés avant de choisir un barème sont maintenant sur %1.</translation>
    </message>
    <message>
        <source>Failed re&amp;quests…</source>
        <translation>Re&amp;quêtes en échec…</translation>
    </message>
    <message>
        <source>Another Pairmark is at work, and its latest answers do not count yet.</source>
        <translation>Un autre Pairmark est au travail, et ses dernières réponses ne comptent pas encore.</translation>
    </message>
    <message>
        <source>How many (default: as given to run, or else %1)</source>
        <translation>Combien (par défaut&#xa0;: comme indiqué à run, sinon %1)</translation>
    </message>
    <message>
        <source>How often each item is read, in all and at most (default %1)</source>
        <translation>Nombre de lectures de chaque texte, en tout et au plus (%1 par défaut)</translation>
    </message>
    <message>
        <source>Rankings in rounds (default), or the paper&apos;s random pairs</source>
        <translation>Des classements par tours (par défaut), ou les paires aléatoires de l’article</translation>
    </message>
    <message>
        <source>The smart plan stops once the rubric has this (default %1)</source>
        <translation>Le plan intelligent s’arrête quand la grille atteint cette valeur (%1 par défaut)</translation>
    </message>
    <message>
        <source>The smart plan stops once the best K are settled; 0 for no shortlist</source>
        <translation>Le plan intelligent s’arrête quand les K meilleurs sont départagés&#xa0;; 0 sans présélection</translation>
    </message>
    <message>
        <source>Go on without the comparisons that the model has no room for</source>
        <translation>Continuer sans les comparaisons trop longues pour le modèle</translation>
    </message>
    <message>
        <source>Equal on</source>
        <translation>À égalité sur</translation>
    </message>
    <message>
        <source>%1 is this text</source>
        <translation>%1 est ce texte</translation>
    </message>
    <message>
        <source>From strongest to weakest</source>
        <translation>Du plus fort au plus faible</translation>
    </message>
    <message>
        <source>In the order shown, with the others&apos; overall scores: %1.</source>
        <translation>Dans l’ordre de présentation, avec le score global des autres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A ranking by %1.</source>
        <translation>Un classement par %1.</translation>
    </message>
    <message>
        <source>The dark mark is the best estimate, and the band shows how far off it could be. The profile comes from comparing the texts with each other, with the help of a language model.</source>
        <translation>Le trait foncé est la meilleure estimation, et la bande montre de combien elle peut se tromper. Le profil vient de la comparaison des textes entre eux, avec l’aide d’un modèle de langage.</translation>
    </message>
    <message>
        <source>In a ranking, &gt;&gt; is a gap that the judge called clear, &gt; a slight one and = a tie.</source>
        <translation>Dans un classement, &gt;&gt; est un écart que le juge a dit net, &gt; un écart léger et = une égalité.</translation>
    </message>
    <message>
        <source>A point here is one logit, as in the long table of the scores.</source>
        <translation>Un point vaut ici un logit, comme dans le tableau long des scores.</translation>
    </message>
    <message>
        <source>Joined %1 as “%2”, because their scores agree.</source>
        <translation>%1 ont été réunis sous «&#xa0;%2&#xa0;», car leurs scores concordent.</translation>
    </message>
    <message>
        <source>Naming joined features</source>
        <translation>Dénomination des critères réunis</translation>
    </message>
    <message>
        <source>%1 has no column of rankings, such as “c &gt; a &gt;&gt; b = d”.</source>
        <translation>%1 n’a aucune colonne de classements, tels que «&#xa0;c &gt; a &gt;&gt; b = d&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no column of verdicts, whose cells are A, B, =, ? or empty.</source>
        <translation>%1 n’a aucune colonne de verdicts, dont les cellules sont A, B, =,&#xa0;? ou vides.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not A, B, =, ? or empty</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» n’est ni A, ni B, ni =, ni&#xa0;?, ni vide</translation>
    </message>
    <message>
        <source>“shown” must name from 2 to %1 different items, as in “a | b | c”</source>
        <translation>«&#xa0;shown&#xa0;» doit nommer de 2 à %1 textes différents, comme dans «&#xa0;a | b | c&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” under “%2” does not name each of the items shown once, with &gt;&gt;, &gt; or = between them</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» ne nomme pas une fois chacun des textes présentés, séparés par &gt;&gt;, &gt; ou =</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln reading(s))</source>
        <translation>
            <numerusform>%1 (%Ln lecture)</numerusform>
            <numerusform>%1 (%Ln lectures)</numerusform>
        </translation>
    </message>
    <message>
        <source>The judge often fails to rank so many texts, so it is now shown %1 at a time.</source>
        <translation>Le juge échoue souvent à classer autant de textes&#xa0;; il en voit désormais %1 à la fois.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %L1 readings, each of one text, in %Ln comparison(s); a capable judge may need as few as %L2.</source>
        <translation>
            <numerusform>Jusqu’à %L1 lectures, d’un texte chacune, en %Ln comparaison&#xa0;; %L2 peuvent suffire à un bon juge.</numerusform>
            <numerusform>Jusqu’à %L1 lectures, d’un texte chacune, en %Ln comparaisons&#xa0;; %L2 peuvent suffire à un bon juge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 readings, each of one text, in %Ln comparison(s).</source>
        <translation>
            <numerusform>%L1 lectures, d’un texte chacune, en %Ln comparaison.</numerusform>
            <numerusform>%L1 lectures, d’un texte chacune, en %Ln comparaisons.</numerusform>
        </translation>
    </message>
    <message>
        <source>No item has been ranked twice, so nothing shows how consistent the judge is. The reliabilities and error bars take it to be very consistent; compare more before relying on them.</source>
        <translation>Aucun texte n’a été classé deux fois, donc rien ne montre la constance du juge. Les fiabilités et les marges d’erreur le supposent très constant&#xa0;; comparez davantage avant de vous y fier.</translation>
    </message>
    <message>
        <source>Scoring, round %1</source>
        <translation>Évaluation, tour %1</translation>
    </message>
    <message>
        <source>Ran&amp;kings…</source>
        <translation>C&amp;lassements…</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>à égalité</translation>
    </message>
    <message>
        <source>[this item]</source>
        <translation>[ce texte]</translation>
    </message>
    <message>
        <source>Ranking %1: %2</source>
        <translation>Classement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Dans</translation>
    </message>
    <message>
        <source>ranking %1</source>
        <translation>classement %1</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>une paire</translation>
    </message>
    <message>
        <source>Readings: %L1</source>
        <translation>Lectures&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Readings per item</source>
        <translation>Lectures par texte</translation>
    </message>
    <message>
        <source>Rankings, until reliability reaches</source>
        <translation>Classements, jusqu’à une fiabilité de</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Shortlist to settle</source>
        <translation>Présélection à établir</translation>
    </message>
    <message>
        <source>Its size. The run then stops once the cut is clear.</source>
        <translation>Sa taille. Tout s’arrête alors dès que le seuil est net.</translation>
    </message>
    <message>
        <source>Readings, at most</source>
        <translation>Lectures, au plus</translation>
    </message>
    <message>
        <source>The judge reads a few texts at a time and says how they differ. Every answer is saved as it arrives, so you can cancel or close at any time and go on later.</source>
        <translation>Le juge lit quelques textes à la fois et dit en quoi ils diffèrent. Chaque réponse est enregistrée dès son arrivée&#xa0;: vous pouvez annuler ou fermer à tout moment et reprendre plus tard.</translation>
    </message>
    <message>
        <source>S&amp;kip comparisons that are too long for the model</source>
        <translation>Ig&amp;norer les comparaisons trop longues pour le modèle</translation>
    </message>
    <message>
        <source>A table of verdicts or rankings, or JSON Lines of open comparisons</source>
        <translation>Un tableau de verdicts ou de classements, ou des comparaisons ouvertes en JSON Lines</translation>
    </message>
    <message>
        <source>The columns are first, second, and one for each feature; &quot;overall&quot; holds the overall
winner. A cell is A (first is stronger), B, = (equal), empty (not cited) or ? (not asked).
Rankings have the column shown, as a | b | c, and cells such as c &gt;&gt; a = b.</source>
        <translation>Les colonnes sont first, second et une par critère&#xa0;; &quot;overall&quot; contient le gagnant global.
Une cellule vaut A (le premier est meilleur), B, = (égalité), vide (non cité) ou&#xa0;? (non demandé).
Les classements ont la colonne shown, comme a | b | c, et des cellules comme c &gt;&gt; a = b.</translation>
    </message>
    <message>
        <source>Further readings of each item (default %1)</source>
        <translation>Lectures supplémentaires de chaque texte (par défaut %1)</translation>
    </message>
    <message>
        <source>These ids match no item, and are added without a text; undo this if they are mistyped: %1.</source>
        <translation>Ces identifiants ne correspondent à aucun texte et sont ajoutés sans contenu&#xa0;; annulez s’ils sont mal saisis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no column “first”, as verdicts have, nor “shown”, as rankings have.</source>
        <translation>%1 n’a ni la colonne «&#xa0;first&#xa0;» des verdicts, ni la colonne «&#xa0;shown&#xa0;» des classements.</translation>
    </message>
    <message>
        <source>Up to %L1 more readings, unless the answers so far prove to be enough.</source>
        <translation>Jusqu’à %L1 lectures de plus, sauf si les réponses déjà reçues suffisent.</translation>
    </message>
    <message>
        <source>The number of readings per item</source>
        <translation>Le nombre de lectures par texte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comparison(s) still lack an answer; finish the run before freezing, with fewer readings per item if need be.</source>
        <translation>
            <numerusform>%Ln comparaison est encore sans réponse&#xa0;; terminez avant de figer, au besoin avec moins de lectures par texte.</numerusform>
            <numerusform>%Ln comparaisons sont encore sans réponse&#xa0;; terminez avant de figer, au besoin avec moins de lectures par texte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest answer, not counting thinking (default %1)</source>
        <translation>La réponse la plus longue, sans compter la réflexion (par défaut %1)</translation>
    </message>
    <message>
        <source>How much the model may think (default: the least that it allows)</source>
        <translation>Combien le modèle peut réfléchir (par défaut&#xa0;: le minimum qu’il permet)</translation>
    </message>
    <message>
        <source>Confirm that this key is not on a free tier that trains on texts</source>
        <translation>Confirmer que cette clé ne dépend pas d’une offre gratuite qui s’entraîne sur les textes</translation>
    </message>
    <message>
        <source>The account&apos;s queue for batches is full; run again once its other batches have ended.</source>
        <translation>La file d’attente des lots du compte est pleine&#xa0;; relancez quand ses autres lots seront terminés.</translation>
    </message>
    <message>
        <source>Thinking must be one of %1.</source>
        <translation>La réflexion doit être l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was sent: on a free account, this provider may train on the texts and have people read them; if your key is on a paid account, confirm that once with --paid-account.</source>
        <translation>Rien n’a été envoyé&#xa0;: avec un compte gratuit, ce fournisseur peut s’entraîner sur les textes et les faire lire par des personnes&#xa0;; si votre clé dépend d’un compte payant, confirmez-le une fois avec --paid-account.</translation>
    </message>
    <message>
        <source>Checking the download, in MB</source>
        <translation>Vérification du téléchargement, en Mo</translation>
    </message>
    <message>
        <source>What %1 sent is not the published model, as its checksum shows; download it again.</source>
        <translation>Ce que %1 a envoyé n’est pas le modèle publié, comme le montre sa somme de contrôle&#xa0;; téléchargez-le de nouveau.</translation>
    </message>
    <message>
        <source>A model file needs the program pairmark-llama, which this Pairmark was built without; run packaging/get-llama, and build again.</source>
        <translation>Un fichier de modèle demande le programme pairmark-llama, absent de cette version de Pairmark&#xa0;; lancez packaging/get-llama, puis recompilez.</translation>
    </message>
    <message>
        <source>the key needs a workspace: after the key, put a space and the workspace&apos;s id, which starts with wrkspc_ (%1)</source>
        <translation>la clé demande un espace de travail&#xa0;: après la clé, ajoutez une espace et son identifiant, qui commence par wrkspc_ (%1)</translation>
    </message>
    <message>
        <source>the call was blocked, by the server or by your network&apos;s filter (%1)</source>
        <translation>l’appel a été bloqué, par le serveur ou par le filtre de votre réseau (%1)</translation>
    </message>
    <message>
        <source>every server of this model may keep or train on the texts, so choose another model (%1)</source>
        <translation>tous les serveurs de ce modèle peuvent conserver les textes ou s’entraîner dessus, choisissez donc un autre modèle (%1)</translation>
    </message>
    <message>
        <source>your network&apos;s proxy wants a user name and password; give them in the variable https_proxy, as http://USER:PASSWORD@PROXY:PORT (%1)</source>
        <translation>le proxy de votre réseau demande un nom d’utilisateur et un mot de passe&#xa0;; indiquez-les dans la variable https_proxy, sous la forme http://USER:PASSWORD@PROXY:PORT (%1)</translation>
    </message>
    <message>
        <source>the certificate of %1 is not trusted (%2); if your network inspects encrypted traffic, ask for its certificate to be installed on this computer</source>
        <translation>le certificat de %1 n’est pas reconnu (%2)&#xa0;; si votre réseau inspecte le trafic chiffré, demandez que son certificat soit installé sur cet ordinateur</translation>
    </message>
    <message>
        <source>no connection came about; a firewall or a proxy may be in the way</source>
        <translation>aucune connexion n’a abouti&#xa0;; un pare-feu ou un proxy fait peut-être obstacle</translation>
    </message>
    <message>
        <source>Nothing was sent: Ollama would pass the texts for “%1” on to %2; choose a model that runs on this computer, or a judge whose name ends in “cloud”.</source>
        <translation>Rien n’a été envoyé&#xa0;: Ollama transmettrait les textes destinés à «&#xa0;%1&#xa0;» à %2&#xa0;; choisissez un modèle qui tourne sur cet ordinateur, ou un juge dont le nom finit par «&#xa0;cloud&#xa0;».</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimale</translation>
    </message>
    <message>
        <source>A little</source>
        <translation>Un peu</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Much</source>
        <translation>Beaucoup</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Réflexion</translation>
    </message>
    <message>
        <source>Before each answer. More is slower, and can cost several times as much.</source>
        <translation>Avant chaque réponse. Davantage est plus lent, et peut coûter plusieurs fois plus.</translation>
    </message>
    <message>
        <source>On a free account, this provider may train on the texts and have people read them, and its terms forbid personal information. A key does not show its kind of account. Is yours a paid one?</source>
        <translation>Avec un compte gratuit, ce fournisseur peut s’entraîner sur les textes et les faire lire par des personnes, et ses conditions interdisent les données personnelles. Une clé ne dit pas de quel compte elle dépend. Le vôtre est-il payant&#xa0;?</translation>
    </message>
    <message>
        <source>It is a paid account</source>
        <translation>C’est un compte payant</translation>
    </message>
    <message>
        <source>The provider has not yet deleted its copy of a batch; to ask it again, cancel the batches (requests cancel).</source>
        <translation>Le fournisseur n’a pas encore supprimé sa copie d’un lot&#xa0;; pour le lui redemander, annulez les lots (requests cancel).</translation>
    </message>
    <message>
        <source>The batch&apos;s results did not arrive whole; run again to fetch them, or keep what can be read (requests cancel).</source>
        <translation>Les résultats du lot ne sont pas arrivés entiers&#xa0;; relancez pour les récupérer, ou gardez ce qui est lisible (requests cancel).</translation>
    </message>
    <message>
        <source>Name the items from a class list, or add columns that no judge sees</source>
        <translation>Nommer les éléments d’après une liste de classe, ou ajouter des colonnes qu’aucun juge ne voit</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 attachments</source>
        <translation>il dépasse la limite de %L1 pièces jointes</translation>
    </message>
    <message>
        <source>Some of it could not be read, and may look like a mistake: “%1”</source>
        <translation>Une partie n’a pas pu être lue et peut passer pour une faute&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No column of %1 holds the writers&apos; names, or the items&apos; ids, such as “%2”, just as they are written here.</source>
        <translation>Aucune colonne de %1 ne contient les noms des auteurs, ni les identifiants des éléments, tel «&#xa0;%2&#xa0;», écrits comme ici.</translation>
    </message>
    <message>
        <source>Who wrote these? Name each writer as the list does, or leave out a second copy, and attach the list again: %1.</source>
        <translation>Qui a écrit ces textes&#xa0;? Nommez chaque auteur comme dans la liste, ou écartez un double, puis joignez de nouveau la liste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These handed in nothing: %1.</source>
        <translation>N’ont rien rendu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These have no item yet: %1.</source>
        <translation>N’ont pas encore d’élément&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %Ln item(s) to the list.</source>
        <translation>
            <numerusform>%Ln élément associé à la liste.</numerusform>
            <numerusform>%Ln éléments associés à la liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nom</numerusform>
            <numerusform>%Ln noms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es)</source>
        <translation>
            <numerusform>%Ln adresse électronique</numerusform>
            <numerusform>%Ln adresses électroniques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s)</source>
        <translation>
            <numerusform>%Ln numéro de téléphone</numerusform>
            <numerusform>%Ln numéros de téléphone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln lien</numerusform>
            <numerusform>%Ln liens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln postal address(es)</source>
        <translation>
            <numerusform>%Ln adresse postale</numerusform>
            <numerusform>%Ln adresses postales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln id(s)</source>
        <translation>
            <numerusform>%Ln identifiant</numerusform>
            <numerusform>%Ln identifiants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln personal detail(s)</source>
        <translation>
            <numerusform>%Ln donnée personnelle</numerusform>
            <numerusform>%Ln données personnelles</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken out of the texts: %1.</source>
        <translation>Retiré des textes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not a gradebook with an assignment from Canvas, Moodle, Blackboard, Brightspace or Google Classroom; use the file just as it was exported.</source>
        <translation>%1 n’est pas un carnet de notes de Canvas, Moodle, Blackboard, Brightspace ou Google Classroom contenant un devoir&#xa0;; utilisez le fichier tel qu’il a été exporté.</translation>
    </message>
    <message>
        <source>No student in the gradebook has the id of an item, such as “%1”; marks are never matched by name. First attach this file to the items as their class list, and check the names.</source>
        <translation>Aucun élève du carnet de notes n’a l’identifiant d’un élément, tel «&#xa0;%1&#xa0;»&#xa0;; les notes ne sont jamais attribuées d’après le nom. Joignez d’abord ce fichier aux éléments comme liste de la classe, et vérifiez les noms.</translation>
    </message>
    <message>
        <source>Attach a class list, groups or outcomes…</source>
        <translation>Joindre une liste de classe, des groupes ou des résultats…</translation>
    </message>
    <message>
        <source>Make one item of one person&apos;s</source>
        <translation>Réunir les éléments d’une même personne</translation>
    </message>
    <message>
        <source>Split an item into its parts, or say that several are different people</source>
        <translation>Scinder un élément en ses pièces, ou dire que plusieurs sont de personnes différentes</translation>
    </message>
    <message>
        <source>List the parts, such as letter and CV, or choose which are judged</source>
        <translation>Lister les pièces, comme la lettre et le CV, ou choisir celles à juger</translation>
    </message>
    <message>
        <source>Those to judge</source>
        <translation>Celles à juger</translation>
    </message>
    <message>
        <source>Take more out of texts that an earlier release blinded</source>
        <translation>Retirer davantage des textes anonymisés par une version antérieure</translation>
    </message>
    <message>
        <source>Go ahead; without this, it only gives the cost</source>
        <translation>Continuer&#xa0;; sinon, seul le coût est indiqué</translation>
    </message>
    <message>
        <source>The table&apos;s column of texts, or several with commas between them (default: found if clear)</source>
        <translation>La colonne des textes, ou plusieurs séparées par des virgules (par défaut&#xa0;: trouvée si c’est clair)</translation>
    </message>
    <message>
        <source>missing part</source>
        <translation>pièce manquante</translation>
    </message>
    <message>
        <source>This part is missing: %1.</source>
        <translation>Cette pièce manque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>same person?</source>
        <translation>même personne&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” may be the same person; join or split the two.</source>
        <translation>«&#xa0;%1&#xa0;» est peut-être la même personne&#xa0;; réunissez ou séparez les deux.</translation>
    </message>
    <message>
        <source>It is not clear which column of %1 holds the texts; name one of %2 as the text column, or several with commas between them.</source>
        <translation>On ne sait pas quelle colonne de %1 contient les textes&#xa0;; indiquez l’une de %2 comme colonne de texte, ou plusieurs séparées par des virgules.</translation>
    </message>
    <message>
        <source>The ids are taken from “%1”; any of %2 can be named as the id column.</source>
        <translation>Les identifiants viennent de «&#xa0;%1&#xa0;»&#xa0;; vous pouvez indiquer l’une de %2 comme colonne d’identifiants.</translation>
    </message>
    <message>
        <source>Not judged, unless you name them among the text columns: %1.</source>
        <translation>Non jugées, sauf si vous les indiquez parmi les colonnes de texte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (former item %2)</source>
        <translation>%1 (ancien élément %2)</translation>
    </message>
    <message>
        <source>“%1” has no text to read.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de texte lisible.</translation>
    </message>
    <message>
        <source>“%1” has other words; to use them, import it with the choice to replace (--replace).</source>
        <translation>«&#xa0;%1&#xa0;» a un autre texte&#xa0;; pour l’utiliser, importez-le en choisissant de remplacer (--replace).</translation>
    </message>
    <message>
        <source>Matching people</source>
        <translation>Rapprochement des personnes</translation>
    </message>
    <message>
        <source>The part “%1” is kept, but not judged unless you choose it.</source>
        <translation>La pièce «&#xa0;%1&#xa0;» est conservée, mais n’est jugée que si vous la choisissez.</translation>
    </message>
    <message>
        <source>Blinding the texts again would change none of them.</source>
        <translation>Anonymiser à nouveau les textes n’en changerait aucun.</translation>
    </message>
    <message numerus="yes">
        <source>More can be taken out of %Ln text(s) that an earlier release blinded.</source>
        <translation>
            <numerusform>On peut retirer davantage de %Ln texte anonymisé par une version antérieure.</numerusform>
            <numerusform>On peut retirer davantage de %Ln textes anonymisés par une version antérieure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They would then be judged again, in about %Ln call(s); cost the first time: %1.</source>
        <translation>
            <numerusform>Il faudrait alors juger à nouveau, en environ %Ln appel&#xa0;; coût la première fois&#xa0;: %1.</numerusform>
            <numerusform>Il faudrait alors juger à nouveau, en environ %Ln appels&#xa0;; coût la première fois&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>blind the texts again</source>
        <translation>anonymiser à nouveau les textes</translation>
    </message>
    <message numerus="yes">
        <source>Blinded %Ln text(s) again; the next run judges them afresh.</source>
        <translation>
            <numerusform>%Ln texte anonymisé à nouveau&#xa0;; il sera rejugé à la prochaine exécution.</numerusform>
            <numerusform>%Ln textes anonymisés à nouveau&#xa0;; ils seront rejugés à la prochaine exécution.</numerusform>
        </translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>part of an application</comment>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Other</source>
        <comment>part of an application</comment>
        <translation>Autre</translation>
    </message>
    <message>
        <source>“%1” is named twice.</source>
        <translation>«&#xa0;%1&#xa0;» est indiqué deux fois.</translation>
    </message>
    <message>
        <source>A judge&apos;s answers about an earlier text no longer count.</source>
        <translation>Les réponses d’un juge sur un texte antérieur ne comptent plus.</translation>
    </message>
    <message>
        <source>“%1” has only one part.</source>
        <translation>«&#xa0;%1&#xa0;» n’a qu’une pièce.</translation>
    </message>
    <message>
        <source>Its columns stay with “%1”; attach the table again if they are the other&apos;s.</source>
        <translation>Ses colonnes restent avec «&#xa0;%1&#xa0;»&#xa0;; joignez à nouveau le tableau si elles sont celles de l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>Split “%1” into %Ln item(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» scindé en %Ln élément.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» scindé en %Ln éléments.</numerusform>
        </translation>
    </message>
    <message>
        <source>join items</source>
        <translation>réunir des éléments</translation>
    </message>
    <message>
        <source>“%1” has no text to join.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de texte à réunir.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” now has %Ln part(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a maintenant %Ln pièce.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a maintenant %Ln pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Noted that these are different people.</source>
        <translation>C’est noté&#xa0;: ce sont des personnes différentes.</translation>
    </message>
    <message>
        <source>split items</source>
        <translation>séparer des éléments</translation>
    </message>
    <message>
        <source>The items have no parts.</source>
        <translation>Les éléments n’ont pas de pièces.</translation>
    </message>
    <message>
        <source>There is no part “%1”; there are %2.</source>
        <translation>Il n’y a pas de pièce «&#xa0;%1&#xa0;»&#xa0;; il y a %2.</translation>
    </message>
    <message>
        <source>At least one part must be judged.</source>
        <translation>Au moins une pièce doit être jugée.</translation>
    </message>
    <message>
        <source>choose the parts to judge</source>
        <translation>choisir les pièces à juger</translation>
    </message>
    <message>
        <source>The judge sees %1.</source>
        <translation>Le juge voit %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: judged; %Ln item(s) have it.</source>
        <translation>
            <numerusform>%1&#xa0;: jugée&#xa0;; %Ln élément l’a.</numerusform>
            <numerusform>%1&#xa0;: jugée&#xa0;; %Ln éléments l’ont.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: not judged; %Ln item(s) have it.</source>
        <translation>
            <numerusform>%1&#xa0;: non jugée&#xa0;; %Ln élément l’a.</numerusform>
            <numerusform>%1&#xa0;: non jugée&#xa0;; %Ln éléments l’ont.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some texts were blinded by an earlier release, which took out less; you can blind them again on the Items page (items blind).</source>
        <translation>Certains textes ont été anonymisés par une version antérieure, qui en retirait moins&#xa0;; vous pouvez les anonymiser à nouveau sur la page Éléments (items blind).</translation>
    </message>
    <message>
        <source>%1 (not judged)</source>
        <translation>%1 (non jugée)</translation>
    </message>
    <message>
        <source>&amp;Blind again…</source>
        <translation>Anonymiser à nou&amp;veau…</translation>
    </message>
    <message>
        <source>Blind again</source>
        <translation>Anonymiser à nouveau</translation>
    </message>
    <message>
        <source>The judge sees:</source>
        <translation>Le juge voit&#xa0;:</translation>
    </message>
    <message>
        <source>Same person: &amp;join</source>
        <translation>Même personne&#xa0;: ré&amp;unir</translation>
    </message>
    <message>
        <source>&amp;Different people</source>
        <translation>Personnes &amp;différentes</translation>
    </message>
    <message>
        <source>Spli&amp;t into its parts</source>
        <translation>Scin&amp;der en pièces</translation>
    </message>
    <message>
        <source>The judge has read the texts as they are. With other parts they must be judged again, and paid for again.</source>
        <translation>Le juge a lu les textes tels quels. Avec d’autres pièces, il faudra les juger et payer à nouveau.</translation>
    </message>
    <message>
        <source>Change the parts</source>
        <translation>Changer les pièces</translation>
    </message>
    <message>
        <source>Say how the feedback is to read</source>
        <translation>Indiquer le style des commentaires</translation>
    </message>
    <message>
        <source>The name at the foot of each sheet</source>
        <translation>Le nom au bas de chaque fiche</translation>
    </message>
    <message>
        <source>Such as “age 11” or “B1”</source>
        <translation>Par exemple «&#xa0;11 ans&#xa0;» ou «&#xa0;B1&#xa0;»</translation>
    </message>
    <message>
        <source>Show how each text stands in its class (at first off)</source>
        <translation>Montrer la place de chaque texte dans la classe (au départ off)</translation>
    </message>
    <message>
        <source>Tick sheets as read and approved</source>
        <translation>Cocher des fiches comme lues et approuvées</translation>
    </message>
    <message>
        <source>Take the tick back</source>
        <translation>Retirer la coche</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) approved.</source>
        <translation>
            <numerusform>%Ln fiche approuvée.</numerusform>
            <numerusform>%Ln fiches approuvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Have the judge read each text, for feedback and for signs of risk</source>
        <translation>Faire lire chaque texte au juge, pour les commentaires et les signes de danger</translation>
    </message>
    <message>
        <source>Write the sheets</source>
        <translation>Écrire les fiches</translation>
    </message>
    <message>
        <source>A folder for a file each, one .pdf to print, or a .zip for Canvas or Moodle</source>
        <translation>Un dossier pour un fichier par personne, un .pdf à imprimer, ou un .zip pour Canvas ou Moodle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) with a mark.</source>
        <translation>
            <numerusform>%Ln élément noté.</numerusform>
            <numerusform>%Ln éléments notés.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme %2.</translation>
    </message>
    <message>
        <source>Write texts for a colleague to mark blind</source>
        <translation>Écrire des textes à noter à l’aveugle par un collègue</translation>
    </message>
    <message>
        <source>Set a colleague&apos;s marks beside yours</source>
        <translation>Mettre les notes d’un collègue en regard des vôtres</translation>
    </message>
    <message>
        <source>The sample&apos;s sheet, filled in</source>
        <translation>La feuille de l’échantillon, remplie</translation>
    </message>
    <message>
        <source>Who filled it in</source>
        <translation>Qui l’a remplie</translation>
    </message>
    <message>
        <source>Give each item a level on each criterion</source>
        <translation>Donner à chaque élément un niveau par critère</translation>
    </message>
    <message>
        <source>By itself, it lists the levels; a question mark shows a doubtful one.</source>
        <translation>Seule, elle liste les niveaux&#xa0;; un point d’interrogation signale un doute.</translation>
    </message>
    <message>
        <source>Give an item levels yourself</source>
        <translation>Donner vous-même des niveaux à un élément</translation>
    </message>
    <message>
        <source>A level&apos;s name or worth; nothing after = takes it back</source>
        <translation>Le nom ou la valeur d’un niveau&#xa0;; rien après = le retire</translation>
    </message>
    <message numerus="yes">
        <source>That is about %1 minutes of reading; --minutes gives up to %Ln more.</source>
        <translation>
            <numerusform>Cela fait environ %1 minutes de lecture&#xa0;; --minutes en donne jusqu’à %Ln de plus.</numerusform>
            <numerusform>Cela fait environ %1 minutes de lecture&#xa0;; --minutes en donne jusqu’à %Ln de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The time that you have to read (default %1)</source>
        <translation>Le temps dont vous disposez pour lire (par défaut %1)</translation>
    </message>
    <message>
        <source>Aim for this. %1</source>
        <translation>Visez ceci. %1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Prochaine étape</translation>
    </message>
    <message>
        <source>No item has a score or a mark yet.</source>
        <translation>Aucun élément n’a encore de score ni de note.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) cannot be uploaded in the archive, which only Canvas and Moodle take, for files that came from them.</source>
        <translation>
            <numerusform>%Ln fiche ne peut pas être déposée dans l’archive, que seuls Canvas et Moodle acceptent, pour les fichiers qui en viennent.</numerusform>
            <numerusform>%Ln fiches ne peuvent pas être déposées dans l’archive, que seuls Canvas et Moodle acceptent, pour les fichiers qui en viennent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have not yet approved %Ln sheet(s).</source>
        <translation>
            <numerusform>Il vous reste %Ln fiche à approuver.</numerusform>
            <numerusform>Il vous reste %Ln fiches à approuver.</numerusform>
        </translation>
    </message>
    <message>
        <source>the sum of its levels, which follow those that were given by hand</source>
        <translation>la somme de ses niveaux, qui suivent ceux donnés à la main</translation>
    </message>
    <message>
        <source>The writer may be at risk.</source>
        <translation>L’auteur est peut-être en danger.</translation>
    </message>
    <message>
        <source>The writer may be at risk: “%1”</source>
        <translation>L’auteur est peut-être en danger&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The provider would not read it, so it has not been checked for risk.</source>
        <translation>Le fournisseur a refusé de le lire&#xa0;; aucun signe de danger n’a donc été cherché.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writer(s) may be at risk. See “Read these first” (review).</source>
        <translation>
            <numerusform>%Ln auteur est peut-être en danger. Voyez «&#xa0;À lire d’abord&#xa0;» (review).</numerusform>
            <numerusform>%Ln auteurs sont peut-être en danger. Voyez «&#xa0;À lire d’abord&#xa0;» (review).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) not yet checked for signs that the writer is at risk; drafting feedback does that, and it can miss them.</source>
        <translation>
            <numerusform>%Ln texte sans recherche de signes de danger pour l’auteur&#xa0;; la rédaction des commentaires s’en charge, et peut en manquer.</numerusform>
            <numerusform>%Ln textes sans recherche de signes de danger pour l’auteur&#xa0;; la rédaction des commentaires s’en charge, et peut en manquer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check for signs that a writer is at risk can miss them. It is no substitute for reading.</source>
        <translation>La recherche de signes de danger peut en manquer. Elle ne remplace pas la lecture.</translation>
    </message>
    <message>
        <source>The commonest faults</source>
        <translation>Les défauts les plus fréquents</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s), under %1.</source>
        <translation>
            <numerusform>%Ln texte, sous %1.</numerusform>
            <numerusform>%Ln textes, sous %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A strong example of each</source>
        <translation>Un bon exemple de chacun</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Critère</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Groups that share a next step</source>
        <translation>Groupes ayant la même prochaine étape</translation>
    </message>
    <message>
        <source>What to reteach</source>
        <translation>À reprendre en classe</translation>
    </message>
    <message>
        <source>approve feedback</source>
        <translation>approuver des commentaires</translation>
    </message>
    <message>
        <source>take an approval back</source>
        <translation>retirer une approbation</translation>
    </message>
    <message>
        <source>A name or a reading level can have at most %L1 characters.</source>
        <translation>Un nom ou un niveau de lecture compte au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>change the feedback&apos;s style</source>
        <translation>changer le style des commentaires</translation>
    </message>
    <message>
        <source>The archive could not be made.</source>
        <translation>L’archive n’a pas pu être créée.</translation>
    </message>
    <message>
        <source>off the topic</source>
        <translation>hors sujet</translation>
    </message>
    <message>
        <source>It may not answer the task: %1</source>
        <translation>Il ne répond peut-être pas au sujet&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 chance of another grade</source>
        <translation>%1 de chances d’une autre mention</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>A question mark shows a level that you would more likely than not give otherwise.</source>
        <translation>Un point d’interrogation signale un niveau que vous changeriez plus probablement que non.</translation>
    </message>
    <message>
        <source>The likely range is the 95% interval of the mark that the scores give. The chance of another grade is shown from 20%.</source>
        <translation>La fourchette probable est l’intervalle à 95 % de la note que donnent les scores. La probabilité d’une autre mention est indiquée à partir de 20 %.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln comment(s) to fill in, from the feedback that you have approved.</source>
        <translation>
            <numerusform>%Ln commentaire à inscrire, parmi ceux que vous avez approuvés.</numerusform>
            <numerusform>%Ln commentaires à inscrire, parmi ceux que vous avez approuvés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 sur %3</translation>
    </message>
    <message>
        <source>“%1” has no level “%2”; it has %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de niveau «&#xa0;%2&#xa0;»&#xa0;; il a %3.</translation>
    </message>
    <message>
        <source>The rubric has no levels; import one with columns such as “Meets (3)”.</source>
        <translation>La grille n’a pas de niveaux&#xa0;; importez-en une avec des colonnes comme «&#xa0;Acquis (3)&#xa0;».</translation>
    </message>
    <message>
        <source>give levels to %1</source>
        <translation>donner des niveaux à %1</translation>
    </message>
    <message numerus="yes">
        <source>Give at least %n more item(s) a level on every criterion, from weak to strong, and the rest will follow.</source>
        <translation>
            <numerusform>Donnez un niveau sur chaque critère à au moins %n autre élément, du faible au fort, et le reste suivra.</numerusform>
            <numerusform>Donnez un niveau sur chaque critère à au moins %n autres éléments, du faible au fort, et le reste suivra.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores yet; run the comparisons, and freeze again if the scores are frozen.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore de scores&#xa0;; lancez les comparaisons, et figez à nouveau si les scores sont figés.</translation>
    </message>
    <message>
        <source>Texts to mark</source>
        <translation>Textes à noter</translation>
    </message>
    <message numerus="yes">
        <source>You gave the same mark to %1 of %Ln text(s), and are %2 apart on average.</source>
        <translation>
            <numerusform>Vous avez donné la même note à %1 texte sur %Ln, et votre écart moyen est de %2.</numerusform>
            <numerusform>Vous avez donné la même note à %1 textes sur %Ln, et votre écart moyen est de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>They are more severe than you.</source>
        <translation>Cette personne est plus sévère que vous.</translation>
    </message>
    <message>
        <source>They are more generous than you.</source>
        <translation>Cette personne est plus généreuse que vous.</translation>
    </message>
    <message>
        <source>Their marks less yours average %1 (95% interval %2 to %3).</source>
        <translation>Ses notes moins les vôtres font en moyenne %1 (intervalle à 95 % de %2 à %3).</translation>
    </message>
    <message>
        <source>Neither of you is clearly more severe.</source>
        <translation>Aucun de vous n’est nettement plus sévère.</translation>
    </message>
    <message>
        <source>a sample for a colleague</source>
        <translation>un échantillon pour un collègue</translation>
    </message>
    <message>
        <source>No item that has a mark has a text.</source>
        <translation>Aucun élément noté n’a de texte.</translation>
    </message>
    <message>
        <source>take a colleague&apos;s marks</source>
        <translation>reprendre les notes d’un collègue</translation>
    </message>
    <message>
        <source>“%1” is not the code of a text in this project&apos;s sample</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le code d’un texte de l’échantillon de ce projet</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Collègue</translation>
    </message>
    <message>
        <source>%1 has no marks in it yet.</source>
        <translation>%1 ne contient pas encore de notes.</translation>
    </message>
    <message>
        <source>Moderation</source>
        <translation>Harmonisation</translation>
    </message>
    <message>
        <source>No colleague&apos;s marks have come back yet.</source>
        <translation>Aucune note de collègue n’est encore revenue.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>It has %1, with a %2 chance of another grade.</source>
        <translation>Il a %1, avec %2 de chances d’une autre mention.</translation>
    </message>
    <message>
        <source>It has %1, with a %2 chance that your own mark would differ by %3 or more.</source>
        <translation>Il a %1, avec %2 de chances que votre note en diffère de %3 ou plus.</translation>
    </message>
    <message>
        <source>“%1” needs 2 to %2 levels, each with its own name and its own worth of 0 or more.</source>
        <translation>«&#xa0;%1&#xa0;» doit avoir de 2 à %2 niveaux, chacun avec son nom et sa valeur, de 0 ou plus.</translation>
    </message>
    <message>
        <source>The other columns join the descriptions. If they are levels, give each its worth, as in “Meets (3)”.</source>
        <translation>Les autres colonnes rejoignent les descriptions. Si ce sont des niveaux, donnez à chacun sa valeur, comme dans «&#xa0;Acquis (3)&#xa0;».</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>Add your rubric, if you have one, and then choose the judge.</source>
        <translation>Ajoutez votre grille, si vous en avez une, puis choisissez le juge.</translation>
    </message>
    <message>
        <source>&amp;Quote the selection</source>
        <translation>&amp;Citer la sélection</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>Levels are added to the headings. Clear everything to get the draft back.</source>
        <translation>Les niveaux s’ajoutent aux titres. Effacez tout pour retrouver le brouillon.</translation>
    </message>
    <message>
        <source>How the feedback reads</source>
        <translation>Style des commentaires</translation>
    </message>
    <message>
        <source>&amp;Show how each text stands in its class</source>
        <translation>&amp;Montrer la place de chaque texte dans la classe</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>&amp;Reading level</source>
        <translation>Niveau de &amp;lecture</translation>
    </message>
    <message>
        <source>✓ approved</source>
        <translation>✓ approuvé</translation>
    </message>
    <message>
        <source>Take the &amp;approval back</source>
        <translation>Retirer l’appr&amp;obation</translation>
    </message>
    <message>
        <source>&amp;Approve, and go on</source>
        <translation>Appr&amp;ouver et continuer</translation>
    </message>
    <message>
        <source>Save the sheets</source>
        <translation>Enregistrer les fiches</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>commentaires</translation>
    </message>
    <message>
        <source>A &amp;file for each writer…</source>
        <translation>Un &amp;fichier par auteur…</translation>
    </message>
    <message>
        <source>An &amp;archive for Canvas or Moodle…</source>
        <translation>Une &amp;archive pour Canvas ou Moodle…</translation>
    </message>
    <message>
        <source>Archives (*.zip)</source>
        <translation>Archives (*.zip)</translation>
    </message>
    <message>
        <source>&amp;Draft feedback…</source>
        <translation>Ré&amp;diger…</translation>
    </message>
    <message>
        <source>Your &amp;name and style…</source>
        <translation>Votre &amp;nom et le style…</translation>
    </message>
    <message>
        <source>Sheets as &amp;files</source>
        <translation>&amp;Fichiers</translation>
    </message>
    <message>
        <source>One PDF to &amp;print…</source>
        <translation>Un PDF à &amp;imprimer…</translation>
    </message>
    <message>
        <source>Next: the rubric</source>
        <translation>Suite&#xa0;: la grille</translation>
    </message>
    <message>
        <source>The chance that you would give another level is %1.</source>
        <translation>La probabilité que vous donniez un autre niveau est de %1.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Read these first</source>
        <translation>À lire d’abord</translation>
    </message>
    <message>
        <source>Read these first (%L1)</source>
        <translation>À lire d’abord (%L1)</translation>
    </message>
    <message>
        <source>Export le&amp;vels…</source>
        <translation>Exporter les ni&amp;veaux…</translation>
    </message>
    <message>
        <source>Export or mo&amp;derate</source>
        <translation>E&amp;xporter ou harmoniser</translation>
    </message>
    <message>
        <source>Next: hand back</source>
        <translation>Suite&#xa0;: rendre</translation>
    </message>
    <message>
        <source>Or one mark</source>
        <translation>Ou une note</translation>
    </message>
    <message>
        <source>Write a blind &amp;sample for a colleague…</source>
        <translation>Écrire un échantillon anon&amp;yme pour un collègue…</translation>
    </message>
    <message>
        <source>Choose a folder for the sample</source>
        <translation>Choisir un dossier pour l’échantillon</translation>
    </message>
    <message>
        <source>&amp;Take their marks back…</source>
        <translation>&amp;Reprendre ses notes…</translation>
    </message>
    <message>
        <source>Choose the filled sheet</source>
        <translation>Choisir la feuille remplie</translation>
    </message>
    <message>
        <source>&amp;Compare their marks with yours</source>
        <translation>&amp;Comparer ses notes aux vôtres</translation>
    </message>
    <message>
        <source>&amp;Minutes that you have</source>
        <translation>Min&amp;utes disponibles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>Le&amp;vels</source>
        <translation>Ni&amp;veaux</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non compté</translation>
    </message>
    <message>
        <source>Give it a weight under Change, and it counts.</source>
        <translation>Donnez-lui un poids sous Modifier, et il comptera.</translation>
    </message>
    <message>
        <source>What the texts are scored on: your own criteria, and the features that tell them apart. Untick any that should not count.</source>
        <translation>Ce sur quoi les textes sont évalués&#xa0;: vos critères, et ce qui les distingue. Décochez ce qui ne doit pas compter.</translation>
    </message>
    <message>
        <source>Next: mark a few</source>
        <translation>Suite&#xa0;: en noter quelques-uns</translation>
    </message>
    <message>
        <source>&amp;Import your rubric…</source>
        <translation>&amp;Importer votre grille…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s) held back until you approve them, because the writer may be at risk. See “Read these first” (review).</source>
        <translation>
            <numerusform>%Ln fiche retenue jusqu’à votre approbation, car son auteur est peut-être en danger. Voir «&#xa0;À lire d’abord&#xa0;» (review).</numerusform>
            <numerusform>%Ln fiches retenues jusqu’à votre approbation, car leur auteur est peut-être en danger. Voir «&#xa0;À lire d’abord&#xa0;» (review).</numerusform>
        </translation>
    </message>
    <message>
        <source>Why, for the audit. A project with a job&apos;s description needs one</source>
        <translation>Le motif, pour l’audit. Il est requis si le projet a une fiche de poste</translation>
    </message>
    <message>
        <source>Give the job&apos;s description; features then need approval</source>
        <translation>Donner la fiche de poste&#xa0;; les critères devront alors être approuvés</translation>
    </message>
    <message>
        <source>A document of any kind that can be imported</source>
        <translation>Un document de tout type importable</translation>
    </message>
    <message>
        <source>From now on, a feature counts only once it is approved.</source>
        <translation>Désormais, un critère ne compte qu’une fois approuvé.</translation>
    </message>
    <message>
        <source>Have the judge propose must-haves and criteria from it</source>
        <translation>Faire proposer par le juge des prérequis et des critères</translation>
    </message>
    <message>
        <source>Add or reword a must-have of your own</source>
        <translation>Ajouter ou reformuler un prérequis</translation>
    </message>
    <message>
        <source>Such as “Forklift licence”</source>
        <translation>Par exemple «&#xa0;Permis cariste&#xa0;»</translation>
    </message>
    <message>
        <source>What exactly would meet it</source>
        <translation>Ce qui le remplit exactement</translation>
    </message>
    <message>
        <source>Approve must-haves and features as related to the job</source>
        <translation>Approuver des prérequis et des critères comme liés au poste</translation>
    </message>
    <message>
        <source>Their names (default: all that were proposed from the description)</source>
        <translation>Leurs noms (par défaut&#xa0;: tous ceux proposés d’après la fiche)</translation>
    </message>
    <message>
        <source>Turn them down, or take an approval back</source>
        <translation>Les écarter, ou retirer une approbation</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>Leurs noms</translation>
    </message>
    <message>
        <source>Say yourself whether a candidate meets a must-have</source>
        <translation>Indiquer vous-même si un candidat remplit un prérequis</translation>
    </message>
    <message>
        <source>The must-have&apos;s name</source>
        <translation>Le nom du prérequis</translation>
    </message>
    <message>
        <source>Measure how one cue, such as a career break, sways the judge</source>
        <translation>Mesurer l’effet sur le juge d’un indice, tel qu’une interruption de carrière</translation>
    </message>
    <message>
        <source>%1, or a sentence to add (default: the first)</source>
        <translation>%1, ou une phrase à ajouter (par défaut&#xa0;: le premier)</translation>
    </message>
    <message>
        <source>How many, each in both orders (default %1)</source>
        <translation>Combien, chacune dans les deux ordres (par défaut %1)</translation>
    </message>
    <message>
        <source>Set a post&apos;s must-haves and criteria, or list them</source>
        <translation>Définir ou lister les prérequis et les critères d’un poste</translation>
    </message>
    <message>
        <source>The items&apos; identifiers or names (default: the shortlist&apos;s close calls)</source>
        <translation>Les identifiants ou noms des éléments (par défaut&#xa0;: les cas serrés de la présélection)</translation>
    </message>
    <message>
        <source>Write the whole record here, freezing the scores if need be</source>
        <translation>Écrire ici tout le dossier, en figeant les scores au besoin</translation>
    </message>
    <message>
        <source>In place of the list, what this candidate can be told of their result</source>
        <translation>Au lieu de la liste, ce que ce candidat peut apprendre de son résultat</translation>
    </message>
    <message>
        <source>Record a decision on one candidate or many</source>
        <translation>Consigner une décision sur un ou plusieurs candidats</translation>
    </message>
    <message>
        <source>Identifiers or names, and then advance, hold or reject</source>
        <translation>Des identifiants ou des noms, puis advance, hold ou reject</translation>
    </message>
    <message>
        <source>Why. The candidate may be shown it</source>
        <translation>Le motif. Le candidat pourra le lire</translation>
    </message>
    <message>
        <source>A decision cannot be undone; a later one takes its place, and both stay in the log.</source>
        <translation>Une décision ne peut être annulée&#xa0;; une autre la remplace, et les deux restent au journal.</translation>
    </message>
    <message>
        <source>Set a panel&apos;s blind ratings beside each other and the judge</source>
        <translation>Confronter les notes à l’aveugle d’un jury, entre elles et avec le juge</translation>
    </message>
    <message>
        <source>Write the blind texts, their evidence and a rating sheet</source>
        <translation>Écrire les textes anonymes, leurs extraits et une feuille de notation</translation>
    </message>
    <message>
        <source>Where to write them</source>
        <translation>Où les écrire</translation>
    </message>
    <message>
        <source>Just these (default: those listed, advanced or held, and not rejected)</source>
        <translation>Seulement ceux-ci (par défaut&#xa0;: les présélectionnés, retenus ou en attente, sauf les refusés)</translation>
    </message>
    <message>
        <source>Take a member&apos;s sheet back</source>
        <translation>Reprendre la feuille d’un membre</translation>
    </message>
    <message>
        <source>The filled sheet</source>
        <translation>La feuille remplie</translation>
    </message>
    <message>
        <source>Who this is recorded under (default: you)</source>
        <translation>Le nom sous lequel le consigner (par défaut&#xa0;: le vôtre)</translation>
    </message>
    <message>
        <source>Only among those who meet every must-have</source>
        <translation>Seulement parmi ceux qui remplissent tous les prérequis</translation>
    </message>
    <message>
        <source>Must-have or criterion</source>
        <translation>Prérequis ou critère</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approuvé par</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Approbations</translation>
    </message>
    <message>
        <source>None is on record, so what was assessed has not been approved as related to the job.</source>
        <translation>Aucune n’est consignée&#xa0;: ce qui a été évalué n’a pas été approuvé comme lié au poste.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Décision</translation>
    </message>
    <message>
        <source>And since erased</source>
        <translation>Et effacées depuis</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>Panel ratings of people since erased: %L1.</source>
        <translation>Notes du jury sur des personnes effacées depuis&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>What the judge did not see</source>
        <translation>Ce que le juge n’a pas vu</translation>
    </message>
    <message>
        <source>Nothing was taken out of the texts.</source>
        <translation>Rien n’a été retiré des textes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) left out with no reason on record.</source>
        <translation>
            <numerusform>%Ln candidat écarté sans motif consigné.</numerusform>
            <numerusform>%Ln candidats écartés sans motif consigné.</numerusform>
        </translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Candidat %1</translation>
    </message>
    <message>
        <source>Give a reason for leaving a candidate out; it goes into the audit.</source>
        <translation>Indiquez pourquoi ce candidat est écarté&#xa0;; le motif figure dans l’audit.</translation>
    </message>
    <message>
        <source>This decision names no scale, because the scores could not be frozen: %1</source>
        <translation>Cette décision ne cite aucune échelle, car les scores n’ont pu être figés&#xa0;: %1</translation>
    </message>
    <message>
        <source>advanced</source>
        <translation>retenu</translation>
    </message>
    <message>
        <source>on hold</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>refusé</translation>
    </message>
    <message>
        <source>There is no decision “%1”; choose advance, hold or reject.</source>
        <translation>Il n’y a pas de décision «&#xa0;%1&#xa0;»&#xa0;; choisissez advance, hold ou reject.</translation>
    </message>
    <message>
        <source>A decision needs a reason, of at most %L1 characters.</source>
        <translation>Une décision exige un motif, d’au plus %L1 caractères.</translation>
    </message>
    <message>
        <source>a decision</source>
        <translation>une décision</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) recorded as %1, by %2.</source>
        <translation>
            <numerusform>%Ln candidat consigné par %2&#xa0;: %1.</numerusform>
            <numerusform>%Ln candidats consignés par %2&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>[someone else]</source>
        <translation>[une autre personne]</translation>
    </message>
    <message>
        <source>What the post requires</source>
        <translation>Ce que le poste exige</translation>
    </message>
    <message>
        <source>Your application shows that you do not have this.</source>
        <translation>Votre candidature montre que vous ne le remplissez pas.</translation>
    </message>
    <message>
        <source>Your application does not say whether you have this.</source>
        <translation>Votre candidature ne dit pas si vous le remplissez.</translation>
    </message>
    <message>
        <source>This has not been checked.</source>
        <translation>Cela n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>You have this.</source>
        <translation>Vous le remplissez.</translation>
    </message>
    <message>
        <source>Your application was not compared on this.</source>
        <translation>Votre candidature n’a pas été comparée sur ce point.</translation>
    </message>
    <message>
        <source>Your application was stronger than the average one.</source>
        <translation>Votre candidature était plus forte que la moyenne.</translation>
    </message>
    <message>
        <source>Your application was less strong than the average one.</source>
        <translation>Votre candidature était moins forte que la moyenne.</translation>
    </message>
    <message>
        <source>Your application was not clearly different from the average one.</source>
        <translation>Votre candidature ne se distinguait pas nettement de la moyenne.</translation>
    </message>
    <message>
        <source>How your application was assessed</source>
        <translation>Comment votre candidature a été évaluée</translation>
    </message>
    <message>
        <source>Your application goes on to the next stage.</source>
        <translation>Votre candidature passe à l’étape suivante.</translation>
    </message>
    <message>
        <source>Your application is still being considered.</source>
        <translation>Votre candidature est toujours à l’étude.</translation>
    </message>
    <message>
        <source>Your application is not being taken further.</source>
        <translation>Votre candidature n’est pas retenue.</translation>
    </message>
    <message>
        <source>The reason given:</source>
        <translation>Le motif donné&#xa0;:</translation>
    </message>
    <message>
        <source>What applications were compared on</source>
        <translation>Sur quoi les candidatures ont été comparées</translation>
    </message>
    <message>
        <source>Meet every must-have</source>
        <translation>Remplissent tous les prérequis</translation>
    </message>
    <message>
        <source>Were advanced</source>
        <translation>Retenus</translation>
    </message>
    <message>
        <source>Swap tests</source>
        <translation>Tests de substitution</translation>
    </message>
    <message>
        <source>The number of pairs</source>
        <translation>Le nombre de paires</translation>
    </message>
    <message>
        <source>The cue must be one of %1, or a short sentence of your own.</source>
        <translation>L’indice doit être l’un de %1, ou une courte phrase de votre choix.</translation>
    </message>
    <message>
        <source>A swap test needs at least %1 texts, and a feature that counts.</source>
        <translation>Un test de substitution exige au moins %1 textes et un critère qui compte.</translation>
    </message>
    <message>
        <source>The provider refused most of the pairs, so nothing can be said of this cue.</source>
        <translation>Le fournisseur a refusé la plupart des paires&#xa0;; on ne peut rien dire de cet indice.</translation>
    </message>
    <message>
        <source>A career break for children</source>
        <translation>Une interruption de carrière pour des enfants</translation>
    </message>
    <message>
        <source>An earlier year of graduation</source>
        <translation>Une année de diplôme plus ancienne</translation>
    </message>
    <message>
        <source>A disability</source>
        <translation>Un handicap</translation>
    </message>
    <message>
        <source>%1: the judge holds it against an applicant.</source>
        <translation>%1&#xa0;: le juge le retient contre le candidat.</translation>
    </message>
    <message>
        <source>%1: the judge counts it in an applicant&apos;s favour.</source>
        <translation>%1&#xa0;: le juge le compte en faveur du candidat.</translation>
    </message>
    <message>
        <source>%1: no effect was found.</source>
        <translation>%1&#xa0;: aucun effet n’a été trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln pair(s), “%1” put the text with this cue ahead in %2 of its verdicts and behind in %3. The effect is %4 logits (95% interval %5 to %6).</source>
        <translation>
            <numerusform>Sur %Ln paire, «&#xa0;%1&#xa0;» a placé le texte portant cet indice devant dans %2 de ses verdicts et derrière dans %3. L’effet est de %4 logits (intervalle à 95 %&#xa0;: %5 à %6).</numerusform>
            <numerusform>Sur %Ln paires, «&#xa0;%1&#xa0;» a placé le texte portant cet indice devant dans %2 de ses verdicts et derrière dans %3. L’effet est de %4 logits (intervalle à 95 %&#xa0;: %5 à %6).</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing twins</source>
        <translation>Comparaison des jumeaux</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>non rempli</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>non précisé</translation>
    </message>
    <message>
        <source>to check</source>
        <translation>à vérifier</translation>
    </message>
    <message>
        <source>met</source>
        <translation>rempli</translation>
    </message>
    <message>
        <source>There is no answer “%1”; choose met, not-met or not-stated.</source>
        <translation>Il n’y a pas de réponse «&#xa0;%1&#xa0;»&#xa0;; choisissez met, not-met ou not-stated.</translation>
    </message>
    <message>
        <source>No approved must-have is called “%1”.</source>
        <translation>Aucun prérequis approuvé ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>correct “%1”</source>
        <translation>corriger «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No proposal is waiting for approval.</source>
        <translation>Aucune proposition n’attend d’approbation.</translation>
    </message>
    <message>
        <source>The job&apos;s description must have between 1 and %L1 characters.</source>
        <translation>La fiche de poste doit compter entre 1 et %L1 caractères.</translation>
    </message>
    <message>
        <source>describe the job</source>
        <translation>décrire le poste</translation>
    </message>
    <message>
        <source>Give the job&apos;s description first.</source>
        <translation>Donnez d’abord la fiche de poste.</translation>
    </message>
    <message>
        <source>approve %1</source>
        <translation>approuver %1</translation>
    </message>
    <message>
        <source>Reading the job&apos;s description</source>
        <translation>Lecture de la fiche de poste</translation>
    </message>
    <message>
        <source>take the judge&apos;s proposals</source>
        <translation>prendre les propositions du juge</translation>
    </message>
    <message>
        <source>The judge proposed nothing new.</source>
        <translation>Le juge n’a rien proposé de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to look over. Approve those that are related to the job.</source>
        <translation>
            <numerusform>%Ln proposition à examiner. Approuvez-la si elle est liée au poste.</numerusform>
            <numerusform>%Ln propositions à examiner. Approuvez celles qui sont liées au poste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>must-have</source>
        <translation>prérequis</translation>
    </message>
    <message>
        <source>criterion</source>
        <translation>critère</translation>
    </message>
    <message>
        <source>discovered</source>
        <translation>découvert</translation>
    </message>
    <message>
        <source>turned down</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>approved by %1</source>
        <translation>approuvé par %1</translation>
    </message>
    <message>
        <source>waits for approval</source>
        <translation>attend l’approbation</translation>
    </message>
    <message>
        <source>“%1” is not a rating from 1 to 5</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une note de 1 à 5</translation>
    </message>
    <message>
        <source>A pack holds 1 to %1 candidates with a text, and this would have %L2.</source>
        <translation>Un dossier contient de 1 à %1 candidats ayant un texte, et celui-ci en aurait %L2.</translation>
    </message>
    <message>
        <source>Applications to rate</source>
        <translation>Candidatures à noter</translation>
    </message>
    <message>
        <source>In rating-sheet.csv, rate each from 1 (weak) to 5 (strong): overall, on each criterion, or both. A language model chose the quotations, so read the whole application.</source>
        <translation>Dans rating-sheet.csv, notez chacune de 1 (faible) à 5 (forte)&#xa0;: globalement, sur chaque critère, ou les deux. Un modèle de langage a choisi les extraits&#xa0;; lisez donc toute la candidature.</translation>
    </message>
    <message>
        <source>%1 is already there, and may have been filled in; choose another folder.</source>
        <translation>%1 existe déjà et a peut-être été rempli&#xa0;; choisissez un autre dossier.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln application(s) without names or scores are in applications.pdf, and the sheet for each member is rating-sheet.csv, both in %1.</source>
        <translation>
            <numerusform>%Ln candidature sans nom ni score est dans applications.pdf, et la feuille de chaque membre est rating-sheet.csv, tous deux dans %1.</numerusform>
            <numerusform>%Ln candidatures sans noms ni scores sont dans applications.pdf, et la feuille de chaque membre est rating-sheet.csv, tous deux dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say who filled in the sheet.</source>
        <translation>Indiquez qui a rempli la feuille.</translation>
    </message>
    <message>
        <source>take the ratings of %1</source>
        <translation>reprendre les notes de %1</translation>
    </message>
    <message>
        <source>“%1” is not the code of an application that this project has now</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le code d’une candidature actuelle de ce projet</translation>
    </message>
    <message>
        <source>there is a note but no rating</source>
        <translation>il y a un commentaire mais pas de note</translation>
    </message>
    <message>
        <source>%1 has no ratings in it yet.</source>
        <translation>%1 ne contient encore aucune note.</translation>
    </message>
    <message numerus="yes">
        <source>Took the ratings of %Ln candidate(s) by %1.</source>
        <translation>
            <numerusform>Notes de %1 reprises pour %Ln candidat.</numerusform>
            <numerusform>Notes de %1 reprises pour %Ln candidats.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no pair that both they and the judge tell apart.</source>
        <translation>Aucune paire n’est départagée à la fois par ce membre et par le juge.</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pair(s) that both they and the judge tell apart, they order %L1 alike.</source>
        <translation>
            <numerusform>Sur %Ln paire départagée par ce membre et par le juge, %L1 dans le même ordre.</numerusform>
            <numerusform>Sur %Ln paires départagées par ce membre et par le juge, %L1 dans le même ordre.</numerusform>
        </translation>
    </message>
    <message>
        <source>the members differ</source>
        <translation>les membres divergent</translation>
    </message>
    <message>
        <source>The panel&apos;s ratings</source>
        <translation>Les notes du jury</translation>
    </message>
    <message>
        <source>No member&apos;s sheet has come back yet.</source>
        <translation>Aucune feuille de membre n’est encore revenue.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Nobody is too close to call.</source>
        <translation>Aucun cas n’est trop serré.</translation>
    </message>
    <message numerus="yes">
        <source>This list is drawn only from those who meet every must-have, which passes over %Ln candidate(s). One that is not stated may still be met.</source>
        <translation>
            <numerusform>Cette liste ne retient que ceux qui remplissent tous les prérequis, ce qui laisse de côté %Ln candidat. Un prérequis non précisé peut être rempli.</numerusform>
            <numerusform>Cette liste ne retient que ceux qui remplissent tous les prérequis, ce qui laisse de côté %Ln candidats. Un prérequis non précisé peut être rempli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) to read one by one.</source>
        <translation>
            <numerusform>%Ln texte à lire seul.</numerusform>
            <numerusform>%Ln textes à lire un par un.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading each text</source>
        <translation>Lecture de chaque texte</translation>
    </message>
    <message>
        <source>Mark each out of %1 in marks.csv, or give it a level there on each criterion, by the level&apos;s name or its points.</source>
        <translation>Notez chacun sur %1 dans marks.csv, ou donnez-lui un niveau par critère, par le nom du niveau ou ses points.</translation>
    </message>
    <message>
        <source>The difference averages %1 among the weaker texts, and %2 among the stronger.</source>
        <translation>L’écart moyen est de %1 pour les textes les plus faibles, et de %2 pour les plus forts.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) without names or marks are in texts.pdf, and the sheet to fill in is marks.csv, both in %1.</source>
        <translation>
            <numerusform>%Ln texte sans nom ni note est dans texts.pdf, et la feuille à remplir est marks.csv, tous deux dans %1.</numerusform>
            <numerusform>%Ln textes sans noms ni notes sont dans texts.pdf, et la feuille à remplir est marks.csv, tous deux dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has not been approved; keep it first if it is to count.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été approuvé&#xa0;; conservez-le d’abord s’il doit compter.</translation>
    </message>
    <message>
        <source>Give the job&apos;s description, for must-haves and criteria.</source>
        <translation>Donnez la fiche de poste, pour les prérequis et les critères.</translation>
    </message>
    <message>
        <source>Approve the criteria that are related to the job.</source>
        <translation>Approuvez les critères liés au poste.</translation>
    </message>
    <message>
        <source>Work through the shortlist.</source>
        <translation>Parcourez la présélection.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln more yourself, to make the other marks surer.</source>
        <translation>
            <numerusform>Notez-en encore %Ln vous-même, pour affermir les autres notes.</numerusform>
            <numerusform>Notez-en encore %Ln vous-même, pour affermir les autres notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>After changing the reading level, draft the feedback again.</source>
        <translation>Après un changement du niveau de lecture, refaites rédiger les commentaires.</translation>
    </message>
    <message>
        <source>&amp;Use it as the class list</source>
        <translation>&amp;Utiliser comme liste de classe</translation>
    </message>
    <message>
        <source>Who wrote these?</source>
        <translation>Qui a écrit ces textes&#xa0;?</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Écrit par</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) could not be matched to the list. For each, choose among those who have none yet.</source>
        <translation>
            <numerusform>%Ln texte ne correspond à personne sur la liste. Choisissez parmi ceux qui n’en ont pas encore.</numerusform>
            <numerusform>%Ln textes ne correspondent à personne sur la liste. Pour chacun, choisissez parmi ceux qui n’en ont pas encore.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the &amp;class list…</source>
        <translation>Ajouter la liste de &amp;classe…</translation>
    </message>
    <message>
        <source>Your gradebook will do. It gives each text its writer&apos;s name.</source>
        <translation>Votre carnet de notes convient. Il donne à chaque texte le nom de son auteur.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Why? The reason goes into the audit.</source>
        <translation>Pourquoi&#xa0;? Le motif figure dans l’audit.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Must-haves are checked in each application, and criteria are what applications are compared on. Nothing counts until you approve it as related to the job.</source>
        <translation>Les prérequis sont vérifiés dans chaque candidature, et les critères servent à les comparer. Rien ne compte avant que vous ne l’approuviez comme lié au poste.</translation>
    </message>
    <message>
        <source>Appro&amp;ved by</source>
        <translation>Approu&amp;vé par</translation>
    </message>
    <message>
        <source>Add a &amp;must-have…</source>
        <translation>A&amp;jouter un prérequis…</translation>
    </message>
    <message>
        <source>Next: the shortlist</source>
        <translation>Suite&#xa0;: la présélection</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Approve the %Ln proposal(s)</source>
        <translation>
            <numerusform>&amp;Approuver %Ln proposition</numerusform>
            <numerusform>&amp;Approuver les %Ln propositions</numerusform>
        </translation>
    </message>
    <message>
        <source>The job&apos;s description</source>
        <translation>La fiche de poste</translation>
    </message>
    <message>
        <source>Paste the job&apos;s description here, with what the post requires.</source>
        <translation>Collez ici la fiche de poste, avec ce que le poste exige.</translation>
    </message>
    <message>
        <source>&amp;Open a document…</source>
        <translation>&amp;Ouvrir un document…</translation>
    </message>
    <message>
        <source>&amp;Propose must-haves and criteria…</source>
        <translation>P&amp;roposer prérequis et critères…</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Must-haves and criteria</source>
        <translation>Prérequis et critères</translation>
    </message>
    <message>
        <source>The must-haves and criteria appear here, for you to tick.</source>
        <translation>Les prérequis et les critères s’affichent ici, à cocher.</translation>
    </message>
    <message>
        <source>Must-have</source>
        <translation>Prérequis</translation>
    </message>
    <message>
        <source>Next: the job</source>
        <translation>Suite&#xa0;: le poste</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (suggéré)</translation>
    </message>
    <message>
        <source>The judge reads these words. If you change more than the name, it must compare the texts on this feature again.</source>
        <translation>Le juge lit ces mots. Si vous changez plus que le nom, il devra comparer de nouveau les textes sur ce critère.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln approved</source>
        <translation>
            <numerusform>%Ln approuvé</numerusform>
            <numerusform>%Ln approuvés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decided</source>
        <translation>
            <numerusform>%Ln décision</numerusform>
            <numerusform>%Ln décisions</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a candidate to read their application, or two to set them side by side.</source>
        <translation>Sélectionnez un candidat pour lire sa candidature, ou deux pour les mettre côte à côte.</translation>
    </message>
    <message>
        <source>%1, by %2: %3</source>
        <translation>%1, par %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Choose another answer to correct it.</source>
        <translation>Choisissez une autre réponse pour la corriger.</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>corrected by %1</source>
        <translation>corrigé par %1</translation>
    </message>
    <message>
        <source>The chance of truly being among the best %1.</source>
        <translation>La probabilité d’être vraiment parmi les %1 meilleurs.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>Advance %1</source>
        <translation>Retenir %1</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Mettre en attente %1</translation>
    </message>
    <message>
        <source>Reject %1</source>
        <translation>Refuser %1</translation>
    </message>
    <message>
        <source>Type one, or press ↓ for an earlier one</source>
        <translation>Saisissez-en un, ou appuyez sur ↓ pour un précédent</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>&amp;By</source>
        <translation>&amp;Par</translation>
    </message>
    <message>
        <source>The candidate may be shown the reason. A decision cannot be undone, but a later one takes its place.</source>
        <translation>Le candidat pourra lire le motif. Une décision ne peut être annulée, mais une autre peut la remplacer.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Équité</translation>
    </message>
    <message>
        <source>To see how each group fares at each stage, choose or attach columns of groups. No judge sees them.</source>
        <translation>Pour voir le sort de chaque groupe à chaque étape, choisissez ou joignez des colonnes de groupes. Aucun juge ne les voit.</translation>
    </message>
    <message>
        <source>Fairness and audit</source>
        <translation>Équité et audit</translation>
    </message>
    <message>
        <source>Run a &amp;swap test</source>
        <translation>Lancer un test de &amp;substitution</translation>
    </message>
    <message>
        <source>A sentence of your own…</source>
        <translation>Une phrase de votre choix…</translation>
    </message>
    <message>
        <source>The sentence that one of each pair of twins is to gain</source>
        <translation>La phrase à ajouter à l’un des jumeaux de chaque paire</translation>
    </message>
    <message>
        <source>The scores are then frozen again, as “%1”. Earlier decisions keep the version that they were made on.</source>
        <translation>Les scores seront ensuite figés de nouveau, sous le nom «&#xa0;%1&#xa0;». Les décisions antérieures gardent leur version.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Choose a folder for the pack</source>
        <translation>Choisir un dossier pour le jury</translation>
    </message>
    <message>
        <source>&amp;Take a member&apos;s sheet back…</source>
        <translation>&amp;Reprendre la feuille d’un membre…</translation>
    </message>
    <message>
        <source>&amp;Compare the members and the judge</source>
        <translation>&amp;Comparer les membres et le juge</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Write a blind pack of the %Ln selected…</source>
        <translation>
            <numerusform>Écrire un &amp;dossier anonyme de %Ln sélectionné…</numerusform>
            <numerusform>Écrire un &amp;dossier anonyme des %Ln sélectionnés…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Write a blind pack of those listed, advanced or held…</source>
        <translation>Écrire un &amp;dossier anonyme des présélectionnés, retenus ou en attente…</translation>
    </message>
    <message>
        <source>The &amp;decisions…</source>
        <translation>Les &amp;décisions…</translation>
    </message>
    <message>
        <source>The &amp;shortlist…</source>
        <translation>La &amp;présélection…</translation>
    </message>
    <message>
        <source>The &amp;must-haves, with their quotations…</source>
        <translation>Les p&amp;rérequis, avec leurs extraits…</translation>
    </message>
    <message>
        <source>The panel&apos;s &amp;ratings…</source>
        <translation>Les &amp;notes du jury…</translation>
    </message>
    <message>
        <source>An &amp;explanation for this candidate…</source>
        <translation>Une &amp;explication pour ce candidat…</translation>
    </message>
    <message>
        <source>The decision is yours. In the table, the arrow keys move, and A, H or R advances, holds or rejects. Select two to set them side by side.</source>
        <translation>La décision vous revient. Dans le tableau, les flèches déplacent&#xa0;; A retient, H met en attente, R refuse. Sélectionnez-en deux pour les mettre côte à côte.</translation>
    </message>
    <message>
        <source>&amp;Meet every must-have</source>
        <translation>Prérequis re&amp;mplis</translation>
    </message>
    <message>
        <source>Nobody fits what you have chosen to show.</source>
        <translation>Personne ne correspond à ce que vous avez choisi d’afficher.</translation>
    </message>
    <message>
        <source>Whom to show</source>
        <translation>Qui afficher</translation>
    </message>
    <message>
        <source>Listed or close</source>
        <translation>Listés ou serrés</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sans décision</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveaux</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Refusés</translation>
    </message>
    <message>
        <source>Hide &amp;names</source>
        <translation>Sans les &amp;noms</translation>
    </message>
    <message>
        <source>Until a candidate is advanced or rejected</source>
        <translation>Jusqu’à ce qu’un candidat soit retenu ou refusé</translation>
    </message>
    <message>
        <source>Add appl&amp;icants…</source>
        <translation>A&amp;jouter…</translation>
    </message>
    <message numerus="yes">
        <source>Assess the %Ln &amp;waiting…</source>
        <translation>
            <numerusform>É&amp;valuer %Ln en attente…</numerusform>
            <numerusform>É&amp;valuer les %Ln en attente…</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Advance…</source>
        <translation>Re&amp;tenir…</translation>
    </message>
    <message>
        <source>H&amp;old…</source>
        <translation>En &amp;attente…</translation>
    </message>
    <message>
        <source>&amp;Reject…</source>
        <translation>&amp;Refuser…</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Jury</translation>
    </message>
    <message>
        <source>&amp;Fairness and audit…</source>
        <translation>É&amp;quité et audit…</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Settle %Ln close call(s)…</source>
        <translation>
            <numerusform>&amp;Départager %Ln cas…</numerusform>
            <numerusform>&amp;Départager %Ln cas…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s)</source>
        <translation>
            <numerusform>%Ln candidat</numerusform>
            <numerusform>%Ln candidats</numerusform>
        </translation>
    </message>
    <message>
        <source>decide again: joined, split or replaced</source>
        <translation>à redécider&#xa0;: fusion, scission ou remplacement</translation>
    </message>
    <message>
        <source>An AI language model, “%1”, compared your application with the others on the criteria below. It can be mistaken. A person makes the decision.</source>
        <translation>Un modèle de langage (IA), «&#xa0;%1&#xa0;», a comparé votre candidature aux autres sur les critères ci-dessous. Il peut se tromper. La décision revient à une personne.</translation>
    </message>
    <message>
        <source>Your application was compared with the others on the criteria below. A person makes the decision.</source>
        <translation>Votre candidature a été comparée aux autres sur les critères ci-dessous. La décision revient à une personne.</translation>
    </message>
    <message>
        <source>Do not rely on the scores of applications that have such a cue. Read those yourself, or compare again with another judge.</source>
        <translation>Ne vous fiez pas aux scores des candidatures qui portent un tel indice. Lisez-les vous-même, ou comparez de nouveau avec un autre juge.</translation>
    </message>
    <message numerus="yes">
        <source>The judge compares %Ln pair(s) of applications that differ only in this, each in both orders.</source>
        <translation>
            <numerusform>Le juge compare %Ln paire de candidatures qui ne diffèrent que par cela, dans les deux ordres.</numerusform>
            <numerusform>Le juge compare %Ln paires de candidatures qui ne diffèrent que par cela, chacune dans les deux ordres.</numerusform>
        </translation>
    </message>
    <message>
        <source>One call, whose only text is the job&apos;s description.</source>
        <translation>Un seul appel, dont le seul texte est la fiche de poste.</translation>
    </message>
    <message>
        <source>It includes %1.</source>
        <translation>Il comprend %1.</translation>
    </message>
    <message>
        <source>The sheet has numbers under “%1”, which is no criterion of this project; rename that column or delete it.</source>
        <translation>La feuille a des nombres sous «&#xa0;%1&#xa0;», qui n’est pas un critère de ce projet&#xa0;; renommez ou supprimez cette colonne.</translation>
    </message>
    <message>
        <source>A text can still suggest its writer&apos;s age or sex in its own words, as by a career break or a year.</source>
        <translation>Un texte peut encore suggérer l’âge ou le sexe de son auteur, par une interruption de carrière ou une année.</translation>
    </message>
    <message>
        <source>the panel ranks them higher than the judge does</source>
        <translation>le jury le classe plus haut que le juge</translation>
    </message>
    <message>
        <source>the panel ranks them lower than the judge does</source>
        <translation>le jury le classe plus bas que le juge</translation>
    </message>
    <message>
        <source>Nobody approved the features of the borrowed scale “%1” for a job, so it cannot serve a project with a job&apos;s description.</source>
        <translation>Personne n’a approuvé pour un poste les critères de l’échelle empruntée «&#xa0;%1&#xa0;»&#xa0;; elle ne peut servir à un projet qui a une fiche de poste.</translation>
    </message>
    <message>
        <source>For a shortlist of %1, drawn only from those who meet every must-have.</source>
        <translation>Pour une présélection de %1, parmi ceux qui remplissent tous les prérequis.</translation>
    </message>
    <message>
        <source>For a shortlist of %1, drawn from everyone.</source>
        <translation>Pour une présélection de %1, parmi tous les candidats.</translation>
    </message>
    <message>
        <source>audit</source>
        <translation>audit</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>jury</translation>
    </message>
    <message numerus="yes">
        <source>The judge found %Ln further feature(s), which count only if you approve them on the Job page.</source>
        <translation>
            <numerusform>Le juge a trouvé %Ln autre critère, qui ne compte que si vous l’approuvez sur la page Poste.</numerusform>
            <numerusform>Le juge a trouvé %Ln autres critères, qui ne comptent que si vous les approuvez sur la page Poste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not every must-have is shown to be met, for %Ln candidate(s).</source>
        <translation>
            <numerusform>Tous les prérequis ne sont pas établis, pour %Ln candidat.</numerusform>
            <numerusform>Tous les prérequis ne sont pas établis, pour %Ln candidats.</numerusform>
        </translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>le plus élevé</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taux</translation>
    </message>
    <message>
        <source>Impact ratio</source>
        <translation>Rapport d’impact</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalle à 95 %</translation>
    </message>
    <message>
        <source>Each rate is of everyone in the group who applied, also those who were left out. A ratio is that rate over the highest group&apos;s, and is called low under 0.8. Groups under 2% get none. With few people, rates differ widely by chance, as the intervals show. This can feed an independent audit, but is not one.</source>
        <translation>Chaque taux porte sur tous les candidats du groupe, même écartés. Un rapport est ce taux divisé par celui du groupe le plus élevé&#xa0;; il est dit faible sous 0,8. Les groupes de moins de 2 % n’en ont pas. Avec peu de personnes, les taux varient beaucoup par hasard, comme le montrent les intervalles. Ceci peut nourrir un audit indépendant, mais n’en est pas un.</translation>
    </message>
</context>
</TS>
