/** It reports no real research. */
export const SAMPLE = `Why Developers Ignore Security Warnings

Static analysis tools find vulnerabilities in source code, yet developers often dismiss their warnings. We interviewed 24 professional developers and observed how they use such tools in code review. We then built an editor plug-in that explains each warning and proposes a repair. In a user study, participants fixed twice as many vulnerabilities, and rated the tool as more usable.

Keywords: usable security, static analysis, software security, user study`;
