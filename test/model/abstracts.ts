const paper = (title, abstract, ...fits) => ({ title, abstract, keywords: [], fits });

/** Written for these tests and model-labelled, in the areas where the corpus is thin. */
export const THIN_AREAS = [
  paper(
    "Reservoir Resampling for Real-Time Caustics",
    "We present a path tracer that renders caustics at interactive rates by reusing light paths across pixels and frames. A shift mapping through specular surfaces keeps the estimator unbiased. On scenes with glass and water it lowers variance tenfold against photon mapping at equal time.",
    "Ray tracing",
    "Rendering",
  ),
  paper(
    "Quad Remeshing with Singularity Control",
    "Converting triangle meshes into coarse quadrilateral layouts needs a cross field whose singularities sit where artists expect. We optimise the field and an integer grid parameterisation together, and obtain watertight quad meshes that follow sharp features on a thousand CAD models.",
    "Mesh geometry models",
    "Mesh models",
  ),
  paper(
    "Stable Cloth with Frictional Contact",
    "We animate layered garments with an implicit time integrator that guarantees no interpenetration. A barrier energy handles self-collision and Coulomb friction, and a multigrid solver keeps large time steps affordable. Knots, pleats and fast character motion stay stable.",
    "Physical simulation",
  ),
  paper(
    "Timing-Driven Global Placement on Mixed-Size Designs",
    "We place millions of standard cells and macros with an analytical placer whose objective holds a differentiable static timing model. On industrial benchmarks it improves worst negative slack by a fifth after routing, with little added wirelength.",
    "Placement",
  ),
  paper(
    "A Near-Threshold SRAM with Adaptive Write Assist",
    "Six-transistor bit cells fail to write at low supply voltage under process variation. We add a negative bitline assist that tunes itself for each bank. A 22 nm test chip works down to 0.42 V and leaks a third less than the foundry's macro.",
    "Static memory",
  ),
  paper(
    "Decoding Surface Codes within the Coherence Time",
    "A fault-tolerant quantum computer must decode syndromes faster than they arrive. We give a union-find decoder for superconducting qubits that runs in under a microsecond a round, and measure the logical error rate up to distance 21.",
    "Quantum error correction and fault tolerance",
  ),
  paper(
    "A Better Approximation for Steiner Forest",
    "We give a polynomial-time algorithm whose solution costs less than twice the optimum, which breaks a barrier of thirty years. It rounds a strengthened linear programming relaxation, and the analysis bounds the integrality gap by a dual fitting argument.",
    "Approximation algorithms analysis",
    "Routing and network design problems",
  ),
  paper(
    "Lower Bounds for Depth-Three Threshold Circuits",
    "We prove that an explicit Boolean function needs superlinear size in depth-three circuits of majority gates. The proof joins random restrictions with a new correlation bound, and yields a pseudorandom generator for the class.",
    "Circuit complexity",
  ),
  paper(
    "Envy-Free Allocation of Indivisible Chores",
    "We study how to divide chores among agents with additive costs. We show that an allocation which is envy-free up to one item and Pareto optimal always exists for three agents, and that no truthful mechanism can find one.",
    "Algorithmic game theory",
    "Algorithmic game theory and mechanism design",
    "Algorithmic mechanism design",
  ),
  paper(
    "Colouring Planar Graphs without Short Cycles",
    "We prove that every planar graph with no cycle of length four to six has chromatic number at most three when its triangles are far apart. The proof uses discharging and a list of reducible configurations.",
    "Graph coloring",
  ),
  paper(
    "A Posteriori Estimates for Mixed Finite Elements",
    "We derive reliable and efficient error estimators for a mixed discretisation of the Stokes equations on anisotropic meshes. Adaptive refinement driven by them converges at the optimal rate, as numerical experiments confirm.",
    "Partial differential equations",
    "Discretization",
    "Numerical analysis",
  ),
  paper(
    "Mixing Times of Hamiltonian Monte Carlo",
    "We bound the number of leapfrog steps that the Metropolis-adjusted sampler needs on strongly log-concave distributions. A coupling of two chains gives a rate that grows with the fourth root of the dimension.",
    "Markov-chain Monte Carlo methods",
    "Markov-chain Monte Carlo convergence measures",
  ),
];

export const NOT_COMPUTING = [
  paper(
    "Lorem ipsum dolor sit amet",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris nisi ut aliquip ex ea commodo consequat.",
  ),
  paper(
    "Verteilte Transaktionen ohne Sperren",
    "Wir stellen ein Protokoll vor, das Transaktionen in verteilten Datenbanken ohne Sperren ausführt. Messungen auf einem Cluster zeigen, dass der Durchsatz auch bei vielen Konflikten hoch bleibt und die Latenz sinkt.",
  ),
  paper(
    "Compilation des langages fonctionnels",
    "Nous présentons une technique de compilation pour les langages fonctionnels qui élimine les allocations intermédiaires. Une analyse statique des types permet de prouver la correction de la transformation, et les performances des programmes sont améliorées.",
  ),
  paper(
    "Classificação automática de artigos",
    "Este trabalho apresenta um método de classificação hierárquica de documentos científicos. Os resultados experimentais mostram que o algoritmo proposto supera os métodos tradicionais em precisão e em tempo de execução.",
  ),
  paper(
    "分布式系统中的一致性协议",
    "本文提出一种新的一致性协议，在网络分区时仍能保持高可用性。实验表明，该协议的吞吐量明显高于现有方法。",
  ),
  paper(
    "A Simple Loaf of Sourdough",
    "Mix the flour, water and starter in a large bowl and leave the dough to rest for an hour. Add the salt, fold it four times, and let it rise overnight. Shape the loaf, score the top and bake it in a hot oven until the crust is dark brown.",
  ),
  paper(
    "The Wool Trade in Medieval Flanders",
    "The cloth towns of the thirteenth century depended on English wool, and the king's embargoes brought famine and revolt to their weavers. Drawing on guild charters and toll rolls, this essay argues that the merchants, not the counts, decided the alliance with England.",
  ),
  paper(
    "Nesting Success of Arctic Terns",
    "We followed four hundred nests on three islands over six breeding seasons. Chick survival fell in warm years, when sand eels were scarce, and predation by foxes was highest near the shore. Colonies may decline as the sea warms.",
  ),
  paper(
    "Statins after Ischaemic Stroke in the Elderly",
    "In a randomised, double-blind trial, 2,400 patients over eighty received atorvastatin or placebo. After three years the treated group had fewer recurrent strokes and myocardial infarctions, with no rise in haemorrhage or in mortality from other causes.",
  ),
  paper(
    "My Summer Holiday",
    "Last July we drove to the coast with the dog and stayed in a little cottage by the beach. It rained on most days, so we played cards, ate far too much cake and went to bed early. I would like to go again next year with my cousins.",
  ),
];
