/** Packages of every TeX distribution that papers often load, and that define none of ACM's commands. */
export const COMMON_PACKAGES: ReadonlySet<string> = new Set(
  `algorithm algorithm2e algorithmic algorithmicx algpseudocode amsfonts amsmath amssymb amsthm array
  authblk babel balance biblatex bm booktabs caption cite cleveref color colortbl comment csquotes
  enumerate enumitem epsfig fancyhdr float fontenc fontspec fullpage geometry graphics graphicx
  hyperref inputenc latexsym lipsum listings lmodern longtable mathptmx mathtools microtype multicol
  multirow natbib pgfplots setspace siunitx stmaryrd subcaption subfig subfigure tabularx textcomp
  tikz times titlesec todonotes url verbatim wrapfig xcolor xspace`.split(/\s+/),
);
