// The script inside a one-file report. It runs before the browser has read the blocks that follow it.
import './pages/report/report';
import { Blocks } from './report/blocks';
import { ReportSource } from './report/report-source';

const element = document.createElement('rb-report');
element.source = new ReportSource(new Blocks(document));
element.addEventListener('rb-title', (event) => (document.title = `${event.detail} · Runboard`));
document.body.prepend(element);
