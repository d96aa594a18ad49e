import { openPage } from "../page/page";

openPage(JSON.parse(document.getElementById("handout")?.textContent ?? ""));
