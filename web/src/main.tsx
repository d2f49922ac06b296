import { render } from "preact";
import { App } from "./components/app.tsx";
import "./styles/page.css";

render(<App />, document.body);
