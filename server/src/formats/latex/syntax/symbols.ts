/** What LaTeX's own commands print. */

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Reads `name=value` pairs, in which `_` is a space. A name may itself be `=`. */
function table(pairs: string): Map<string, string> {
  const entries = words(pairs).map((pair) => pair.replaceAll("_", " ").split(/(?<!^)=/));
  return new Map(entries as [string, string][]);
}

/** The combining mark of each accent. */
export const ACCENTS = table(`
  \`=\u0300 '=\u0301 ^=\u0302 ~=\u0303 ==\u0304 u=\u0306 .=\u0307 "=\u0308 r=\u030A H=\u030B
  v=\u030C d=\u0323 c=\u0327 k=\u0328 b=\u0331 hat=\u0302 widehat=\u0302 tilde=\u0303
  widetilde=\u0303 bar=\u0304`);

export const DOUBLE_STRUCK = table("C=ℂ H=ℍ N=ℕ P=ℙ Q=ℚ R=ℝ Z=ℤ B=𝔹 E=𝔼 F=𝔽");

export const SYMBOLS = table(`
  ss=ß ae=æ AE=Æ oe=œ OE=Œ aa=å AA=Å o=ø O=Ø l=ł L=Ł i=ı j=ȷ S=§ P=¶ dag=† ddag=‡ pounds=£ euro=€
  copyright=© textcopyright=© textregistered=® texttrademark=™ textdegree=° degree=° textbullet=•
  textendash=– textemdash=— ldots=… dots=… cdots=… textellipsis=… textquoteleft=‘ textquoteright=’
  textquotesingle=' textquotedblleft=“ textquotedblright=” glqq=„ grqq=“ guillemotleft=«
  guillemotright=» textless=< textgreater=> textbar=| textasciitilde=~ texttildelow=~ slash=/
  textbackslash=\\ backslash=\\ texttimes=× textmu=µ textpm=± textrightarrow=→ hyp=- LaTeXe=LaTeX2ε
  alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ vartheta=ϑ iota=ι
  kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=φ varphi=φ chi=χ psi=ψ
  omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω ell=ℓ aleph=ℵ
  times=× cdot=· pm=± div=÷ ast=* star=⋆ circ=∘ bullet=• le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥
  ne=≠ neq=≠ ll=≪ gg=≫ sim=∼ simeq=≃ approx=≈ equiv=≡ propto=∝ infty=∞ in=∈ notin=∉ subset=⊂
  subseteq=⊆ supset=⊃ supseteq=⊇ cup=∪ cap=∩ setminus=∖ emptyset=∅ forall=∀ exists=∃ neg=¬ lnot=¬
  land=∧ wedge=∧ lor=∨ vee=∨ top=⊤ bot=⊥ vdash=⊢ models=⊨ oplus=⊕ otimes=⊗ sum=∑ prod=∏ int=∫
  sqrt=√ partial=∂ nabla=∇ to=→ rightarrow=→ longrightarrow=→ Rightarrow=⇒ leftarrow=← gets=←
  leftrightarrow=↔ iff=⇔ implies=⇒ mapsto=↦ langle=⟨ rangle=⟩ lceil=⌈ rceil=⌉ lfloor=⌊ rfloor=⌋
  mid=| vert=| lvert=| rvert=| prime=′ sharp=♯ dagger=† colon=: eg=e.g. ie=i.e. etal=et_al.
  and=,_ sep=,_ \\=_ ,=_ ;=_ :=_ !=  -=  /=  (=  )=  [=_ ]=_ @=`);
for (const name of words(`
  par newline linebreak break newpage clearpage item quad qquad enspace enskip thinspace space
  nobreakspace hfill vfill smallskip medskip bigskip`)) {
  SYMBOLS.set(name, " ");
}
for (const name of words(`
  bf it em sl sc sf tt rm cal bfseries mdseries itshape slshape scshape upshape sffamily ttfamily
  rmfamily normalfont boldmath unboldmath tiny scriptsize footnotesize small normalsize large Large
  LARGE huge Huge selectfont centering raggedright raggedleft noindent indent protect relax unskip
  ignorespaces sloppy fussy nobreak allowbreak nolinebreak nopagebreak pagebreak leavevmode
  displaystyle textstyle scriptstyle left right big Big bigl bigr Bigl Bigr limits nolimits
  begingroup endgroup bgroup egroup expandafter unless makeatletter makeatother maketitle null
  footnotemark printccsdesc conceptlist keywordlist lipsum blindtext Blindtext boldsymbol bm mathrm mathit mathbf mathsf
  mathtt mathcal mathfrak mathscr acresetall glsresetall onehalfspacing singlespacing strut
  textbf textit textsl textsc textsf texttt textrm textup textmd textnormal emph underline text mbox
  hbox ensuremath operatorname mathbin mathrel mathop textsuperscript textsubscript
  ttlfnt ttlit secit subsecit phantomsection IEEEpeerreviewmaketitle`)) {
  SYMBOLS.set(name, "");
}

/** The switches of size and font that packages and classes add to LaTeX's own. They print nothing. */
export const FONT_SWITCH =
  /^(?:smaller|larger|HUGE|ssmall|[Vv]ery(?:tiny|[Hh]uge)|miniscule|\w*(?:nums|fnt|[Ff]ont|size|family|series|shape|spacing))$/;

/** Commands that act as simple macros. A test that only TeX can decide takes its false branch. */
export const BUILT_IN_MACROS = new Map([
  ["texorpdfstring", { parameters: 2, body: "#1" }],
  ["enquote", { parameters: 1, body: "“#1”" }],
  ["xspace", { parameters: 0, body: "" }],
  ["frac", { parameters: 2, body: "#1/#2" }],
  ["nicefrac", { parameters: 2, body: "#1/#2" }],
  ["ifthenelse", { parameters: 3, body: "#3" }],
  ["iftoggle", { parameters: 3, body: "#3" }],
  ["ifbool", { parameters: 3, body: "#3" }],
]);

/** How many of a command's arguments are not printed. Any further arguments are. */
export const UNPRINTED_ARGUMENTS = new Map(
  Object.entries({
    1: `footnote footnotetext thanks titlenote subtitlenote thanksref tnoteref marginpar label
      todo Todo ToDo TODO fixme FIXME
      index ref eqref autoref cref Cref pageref cite citep citet citealp citeauthor citeyear nocite
      shortcite parencite autocite textcite vspace hspace phantom hphantom vphantom color textcolor
      colorbox includegraphics raisebox scalebox rotatebox parbox href selectlanguage foreignlanguage
      linespread fontfamily fontseries fontshape pagestyle thispagestyle enlargethispage hypersetup
      blfootnote ccsdesc terms keywords keyword subjclass subclass CRclass ACMCCS PACS CCScatlist
      relsize relscale textscale scalefont setstretch fontspec addfontfeature addfontfeatures`,
    2: "setlength addtolength setcounter addtocounter fontsize resizebox rule markboth",
    3: "category addcontentsline",
    4: "CCScat CCScatTwelve CRcat usefont",
  }).flatMap(([count, names]) => words(names).map((name) => [name, Number(count)])),
);

/** Environments that may be inside an abstract without being part of its text. */
export const UNPRINTED_ENVIRONMENTS =
  /^(?:CCSXML|classification|CRcatlist|category|(?:IEEE)?keywords?|figure|table|wrapfigure|tikzpicture)\*?$/;
