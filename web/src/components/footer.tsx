import type { VNode } from "preact";

export function Footer(): VNode {
  return (
    <footer class="colophon">
      <p>
        The ACM Computing Classification System is copyright of the Association for Computing
        Machinery. ACM has not endorsed CCS Lens, and hosting this page in public needs ACM’s
        permission. A language model wrote the notes on concepts and the table between the two
        schemes, and no person has checked them.{" "}
        <a href="notices.txt" target="_blank">
          Licences and credits
        </a>
      </p>
    </footer>
  );
}
